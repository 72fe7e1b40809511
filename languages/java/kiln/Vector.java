package kiln;

/** 2 to 4 numbers. */
public record Vector(double x, double y, double z, double w, int size) {
    public Vector {
        if (size < 2 || size > 4) {
            throw new IllegalArgumentException("a Vector has 2 to 4 parts");
        }
    }

    public Vector(double x, double y, double z) {
        this(x, y, z, 0, 3);
    }

    public Vector plus(Vector other) {
        return new Vector(x + other.x, y + other.y, z + other.z, w + other.w, size);
    }

    public Vector minus(Vector other) {
        return plus(other.times(-1));
    }

    public Vector times(double by) {
        return new Vector(x * by, y * by, z * by, w * by, size);
    }

    public double length() {
        return Math.sqrt(x * x + y * y + z * z + w * w);
    }
}
