package kiln;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * The line to the engine, and one function that it calls. A value crosses as its type and size of kiln/module.h, and
 * then its bytes, its items, its numbers or its whole number.
 */
final class Host {
    private static final int NONE = 0, BOOL = 1, INT = 2, FLOAT = 3, TEXT = 4, VECTOR = 5, OBJECT = 6, LIST = 7;

    private static final class Line {
        long call;
        ByteBuffer request = ByteBuffer.allocateDirect(1024).order(ByteOrder.nativeOrder());
    }

    private static final ThreadLocal<Line> LINE = ThreadLocal.withInitial(Line::new);

    private final MethodHandle function;

    private Host(MethodHandle function) {
        this.function = function;
    }

    private static native byte[] exchange(long call, ByteBuffer request);

    /** Null if there is no such function. The class is not initialised until it is called. */
    static Host bind(byte[] text) {
        System.setOut(System.err); // A game's standard output is for its results.
        String name = new String(text, StandardCharsets.UTF_8);
        int dot = name.lastIndexOf('.');
        try {
            var method = Class.forName(name.substring(0, dot), false, Host.class.getClassLoader())
                .getDeclaredMethod(name.substring(dot + 1), Controller.class);
            method.setAccessible(true);
            var type = MethodType.methodType(void.class, Controller.class);
            return new Host(MethodHandles.lookup().unreflect(method).asType(type));
        } catch (ReflectiveOperationException | LinkageError | RuntimeException missing) {
            return null;
        }
    }

    void run(long call, long owner) {
        Line line = LINE.get();
        line.call = call;
        try {
            function.invokeExact(new Controller(new GameObject(owner)));
        } catch (Throwable thrown) {
            report(thrown instanceof ExceptionInInitializerError ? thrown.getCause() : thrown);
        } finally {
            line.call = 0;
        }
    }

    private static void report(Throwable thrown) {
        String message = thrown instanceof KilnException ? thrown.getMessage() : thrown.toString();
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getModuleName() == null && !frame.getClassName().startsWith("kiln.")) {
                invoke("fail", frame.getFileName() == null ? "" : frame.getFileName(), frame.getLineNumber(), message);
                return;
            }
        }
        invoke("fail", "", 0, message);
    }

    static Object invoke(String operation, Object... arguments) {
        Line line = LINE.get();
        if (line.call == 0) {
            throw new KilnException("the game can be used only while a controller runs, and from its thread");
        }
        while (true) {
            try {
                write(line.request.clear().putInt(LIST).putInt(arguments.length + 1), operation);
                for (Object each : arguments) {
                    write(line.request, each);
                }
                break;
            } catch (BufferOverflowException full) {
                line.request = ByteBuffer.allocateDirect(2 * line.request.capacity()).order(ByteOrder.nativeOrder());
            }
        }
        ByteBuffer answer = ByteBuffer.wrap(exchange(line.call, line.request)).order(ByteOrder.nativeOrder());
        boolean succeeded = answer.get() != 0;
        Object result = read(answer);
        if (!succeeded) {
            throw new KilnException((String) result);
        }
        return result;
    }

    private static void write(ByteBuffer into, Object value) {
        if (value == null) {
            into.putInt(NONE).putInt(0).putLong(0);
        } else if (value instanceof Boolean flag) {
            into.putInt(BOOL).putInt(0).putLong(flag ? 1 : 0);
        } else if (value instanceof Double || value instanceof Float) {
            into.putInt(FLOAT).putInt(0).putDouble(((Number) value).doubleValue());
        } else if (value instanceof Number whole) {
            into.putInt(INT).putInt(0).putLong(whole.longValue());
        } else if (value instanceof String text) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            into.putInt(TEXT).putInt(bytes.length).put(bytes);
        } else if (value instanceof Vector vector) {
            into.putInt(VECTOR).putInt(vector.size());
            double[] parts = {vector.x(), vector.y(), vector.z(), vector.w()};
            for (int index = 0; index < vector.size(); ++index) {
                into.putDouble(parts[index]);
            }
        } else if (value instanceof GameObject object) {
            into.putInt(OBJECT).putInt(0).putLong(object.handle());
        } else if (value instanceof List<?> list) {
            Object[] items = list.toArray();
            into.putInt(LIST).putInt(items.length);
            for (Object each : items) {
                write(into, each);
            }
        } else {
            throw new KilnException("Kiln has no place for a " + value.getClass().getName());
        }
    }

    private static Object read(ByteBuffer from) {
        int type = from.getInt();
        int size = from.getInt();
        switch (type) {
        case FLOAT:
            return from.getDouble();
        case TEXT:
            byte[] bytes = new byte[size];
            from.get(bytes);
            return new String(bytes, StandardCharsets.UTF_8);
        case VECTOR:
            return new Vector(from.getDouble(), from.getDouble(), size > 2 ? from.getDouble() : 0,
                              size > 3 ? from.getDouble() : 0, size);
        case LIST:
            List<Object> items = new ArrayList<>();
            while (items.size() < size) {
                items.add(read(from));
            }
            return items;
        case BOOL:
            return from.getLong() != 0;
        case INT:
            return from.getLong();
        default:
            long whole = from.getLong();
            return type == OBJECT ? new GameObject(whole) : null;
        }
    }
}
