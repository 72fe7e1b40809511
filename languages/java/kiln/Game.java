package kiln;

import java.util.stream.Stream;

/** The running game. */
public final class Game {
    private Game() {}

    /** Any operation of docs/modules.md. */
    public static Object invoke(String operation, Object... arguments) {
        return Host.invoke(operation, arguments);
    }

    /** Any function of logic's expressions, such as call("action", "jump"). */
    public static Object call(String function, Object... arguments) {
        return invoke("call", Stream.concat(Stream.of(function), Stream.of(arguments)).toArray());
    }

    /** Null if there is no such object. */
    public static GameObject find(String name) {
        return (GameObject) invoke("find", name);
    }

    /** It has the game-wide properties. */
    public static GameObject properties() {
        return (GameObject) invoke("game");
    }

    public static void send(String subject, String body) {
        invoke("send", subject, body, null);
    }

    public static void log(String text) {
        invoke("log", text);
    }
}
