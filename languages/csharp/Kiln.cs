// What a module in C# sees of the game. See docs/modules.md.

using System;
using System.Linq;

namespace Kiln
{
    /// <summary>Something that Kiln refuses, such as using an object that has ended.</summary>
    public sealed class KilnException : Exception
    {
        internal KilnException(string message) : base(message) { }
    }

    /// <summary>2 to 4 numbers.</summary>
    public struct Vector
    {
        public readonly double X, Y, Z, W;
        public readonly int Size;

        public Vector(double x, double y, double z, double w = 0, int size = 3)
        {
            X = x;
            Y = y;
            Z = z;
            W = w;
            Size = size;
        }

        public double Length => Math.Sqrt(X * X + Y * Y + Z * Z + W * W);

        public static Vector operator +(Vector a, Vector b) => new Vector(a.X + b.X, a.Y + b.Y, a.Z + b.Z, a.W + b.W, a.Size);
        public static Vector operator -(Vector a, Vector b) => a + b * -1;
        public static Vector operator *(Vector a, double by) => new Vector(a.X * by, a.Y * by, a.Z * by, a.W * by, a.Size);
    }

    /// <summary>
    /// An object of the scene. It may be kept; once it has ended, all but IsAlive throws.
    /// Values are bool, long, double, string, Vector, GameObject and object[].
    /// </summary>
    public sealed class GameObject
    {
        internal readonly long Handle;

        internal GameObject(long handle) { Handle = handle; }

        public override string ToString() { return "GameObject " + Field("name"); }

        /// <summary>A property.</summary>
        public object this[string name]
        {
            get { return Field("properties." + name); }
            set { SetField("properties." + name, value); }
        }

        public T Get<T>(string name) => (T)Convert.ChangeType(this[name], typeof(T));
        public bool Has(string name) => (bool)Game.Invoke("has", this, "properties." + name);

        /// <summary>Anything else, such as "Light.color", "uniforms.tint", "name" or "velocity".</summary>
        public object Field(string key) => Game.Invoke("get", this, key);
        public void SetField(string key, object value) => Game.Invoke("set", this, key, value);

        /// <summary>In the world.</summary>
        public Vector Position
        {
            get { return (Vector)Field("position"); }
            set { SetField("position", value); }
        }

        public bool IsAlive => (bool)Game.Invoke("alive", this);
        public void End() => Game.Invoke("end", this);

        /// <summary>Has an actuator act on it once, as in Act("Sound", "file", "hit.ogg").</summary>
        public void Act(string actuator, params object[] namesAndValues) =>
            Game.Invoke("act", new object[] { this, actuator }.Concat(namesAndValues).ToArray());

        public override bool Equals(object other) => (other as GameObject)?.Handle == Handle;
        public override int GetHashCode() => Handle.GetHashCode();
    }

    public sealed class Sensor
    {
        public bool Positive { get; internal set; }
        public bool Triggered { get; internal set; }
        /// <summary>What it found, or who sent the messages that have Bodies.</summary>
        public GameObject[] Objects { get; internal set; }
        public string[] Bodies { get; internal set; }
    }

    /// <summary>What a function is called with.</summary>
    public sealed class Controller
    {
        public GameObject Owner { get; internal set; }

        public Sensor Sensor(string name)
        {
            var parts = (object[])Game.Invoke("sensor", name);
            return new Sensor
            {
                Positive = (bool)parts[0],
                Triggered = (bool)parts[1],
                Objects = Array.ConvertAll((object[])parts[2], each => (GameObject)each),
                Bodies = Array.ConvertAll((object[])parts[3], each => (string)each),
            };
        }

        public void Activate(string actuator) => Game.Invoke("activate", actuator);
        public void Deactivate(string actuator) => Game.Invoke("deactivate", actuator);
    }

    public static class Game
    {
        /// <summary>Any operation of docs/modules.md.</summary>
        public static object Invoke(string operation, params object[] arguments) => Entry.Invoke(operation, arguments);

        /// <summary>Any function of logic's expressions, such as Call("action", "jump").</summary>
        public static object Call(string function, params object[] arguments) =>
            Invoke("call", new object[] { function }.Concat(arguments).ToArray());

        /// <summary>Null if there is no such object.</summary>
        public static GameObject Find(string name) => (GameObject)Invoke("find", name);

        /// <summary>It has the game-wide properties.</summary>
        public static GameObject Properties => (GameObject)Invoke("game");

        public static void Send(string subject, string body = "") => Invoke("send", subject, body, null);
        public static void Log(string text) => Invoke("log", text);
    }
}
