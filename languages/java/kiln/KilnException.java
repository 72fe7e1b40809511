package kiln;

/** Something that Kiln refuses, such as using an object that has ended. */
public final class KilnException extends RuntimeException {
    private static final long serialVersionUID = 1;

    KilnException(String message) {
        super(message);
    }
}
