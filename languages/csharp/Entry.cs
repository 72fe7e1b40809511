// The line to the engine, through the structures of kiln/module.h.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;

namespace Kiln
{
    static unsafe class Entry
    {
        enum Kind { None, Bool, Int, Float, Text, Vector, Object, List }

        struct Value
        {
            public Kind Type;
            public int Size;
            public long Whole;
            public double X, Y, Z, W;
            public void* Data;
        }

#pragma warning disable 649 // The engine fills it in.
        struct Api
        {
            public int Version;
            public IntPtr Invoke, Key, Get, Set, Owner;
        }
#pragma warning restore 649

        delegate void Function(IntPtr api, IntPtr call);
        delegate int Invoker(IntPtr call, string operation, Value* arguments, int count, Value* result);
        delegate long OwnerGetter(IntPtr call);

        // The engine holds only pointers to them.
        static readonly List<Function> bound = new List<Function>();
        static Invoker invoke;
        static OwnerGetter owner;
        [ThreadStatic] static IntPtr current;

        /// <summary>Gives the C function that calls "Class.Function", or zero if there is none.</summary>
        static IntPtr Bind(string name)
        {
            // A game's standard output is for its results.
            var errors = new System.IO.StreamWriter(Console.OpenStandardError(), new UTF8Encoding(false));
            errors.AutoFlush = true;
            Console.SetOut(System.IO.TextWriter.Synchronized(errors));
            int dot = name.LastIndexOf('.');
            MethodInfo method = typeof(Entry).Assembly.GetType(name.Substring(0, dot))?.GetMethod(
                name.Substring(dot + 1), BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic, null,
                new[] { typeof(Controller) }, null);
            if (method == null || method.ReturnType != typeof(void))
                return IntPtr.Zero;
            var action = (Action<Controller>)Delegate.CreateDelegate(typeof(Action<Controller>), method);
            bound.Add((api, call) => Run(action, (Api*)api, call));
            return Marshal.GetFunctionPointerForDelegate(bound.Last());
        }

        static void Run(Action<Controller> action, Api* api, IntPtr call)
        {
            invoke = invoke ?? Marshal.GetDelegateForFunctionPointer<Invoker>(api->Invoke);
            owner = owner ?? Marshal.GetDelegateForFunctionPointer<OwnerGetter>(api->Owner);
            current = call;
            try
            {
                action(new Controller { Owner = new GameObject(owner(call)) });
            }
            catch (Exception thrown)
            {
                Exception cause = thrown is TypeInitializationException ? thrown.InnerException : thrown;
                StackFrame frame = new StackTrace(cause, true).GetFrames()?.FirstOrDefault(each =>
                    each.GetMethod()?.DeclaringType?.Namespace != "Kiln" && each.GetFileLineNumber() > 0);
                string message = cause is KilnException ? cause.Message : cause.GetType().Name + ": " + cause.Message;
                Invoke("fail", new object[] { frame?.GetFileName() ?? "", frame?.GetFileLineNumber() ?? 0, message });
            }
            current = IntPtr.Zero;
        }

        internal static object Invoke(string operation, object[] arguments)
        {
            if (current == IntPtr.Zero)
                throw new KilnException("the game can be used only while a controller runs, and from its thread");
            var pins = new List<GCHandle>();
            try
            {
                Value list = Pack(arguments, pins);
                Value result;
                if (invoke(current, operation, (Value*)list.Data, list.Size, &result) == 0)
                    throw new KilnException((string)Unpack(&result));
                return Unpack(&result);
            }
            finally
            {
                pins.ForEach(pin => pin.Free());
            }
        }

        static Value Pack(object value, List<GCHandle> pins)
        {
            if (value == null)
                return new Value();
            if (value is bool)
                return new Value { Type = Kind.Bool, Whole = (bool)value ? 1 : 0 };
            if (value is int || value is long)
                return new Value { Type = Kind.Int, Whole = Convert.ToInt64(value) };
            if (value is double || value is float)
                return new Value { Type = Kind.Float, X = Convert.ToDouble(value) };
            if (value is GameObject)
                return new Value { Type = Kind.Object, Whole = ((GameObject)value).Handle };
            if (value is Vector)
            {
                var vector = (Vector)value;
                int size = vector.Size == 0 ? 3 : vector.Size;
                return new Value { Type = Kind.Vector, Size = size, X = vector.X, Y = vector.Y, Z = vector.Z, W = vector.W };
            }
            if (value is string)
                return Pinned(Kind.Text, Encoding.UTF8.GetBytes((string)value), pins);
            if (!(value is IList))
                throw new KilnException("Kiln has no place for a " + value.GetType().Name);
            var list = (IList)value;
            var items = new Value[list.Count];
            for (int index = 0; index < items.Length; ++index)
                items[index] = Pack(list[index], pins);
            return Pinned(Kind.List, items, pins);
        }

        static Value Pinned(Kind kind, Array array, List<GCHandle> pins)
        {
            GCHandle pin = GCHandle.Alloc(array, GCHandleType.Pinned);
            pins.Add(pin);
            return new Value { Type = kind, Size = array.Length, Data = (void*)pin.AddrOfPinnedObject() };
        }

        static object Unpack(Value* value)
        {
            switch (value->Type)
            {
                case Kind.Bool: return value->Whole != 0;
                case Kind.Int: return value->Whole;
                case Kind.Float: return value->X;
                case Kind.Text: return value->Size == 0 ? "" : Encoding.UTF8.GetString((byte*)value->Data, value->Size);
                case Kind.Vector: return new Vector(value->X, value->Y, value->Z, value->W, value->Size);
                case Kind.Object: return new GameObject(value->Whole);
                case Kind.List:
                    var items = new object[value->Size];
                    for (int index = 0; index < items.Length; ++index)
                        items[index] = Unpack((Value*)value->Data + index);
                    return items;
                default: return null;
            }
        }
    }
}
