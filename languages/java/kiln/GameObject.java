package kiln;

import java.util.stream.Stream;

/**
 * An object of the scene. It may be kept; once it has ended, all but isAlive() throws.
 * Values are Boolean, Long, Double, String, Vector, GameObject and List.
 */
public record GameObject(long handle) {
    /** A property. */
    public Object get(String name) {
        return field("properties." + name);
    }

    public long getLong(String name) {
        return ((Number) get(name)).longValue();
    }

    public double getDouble(String name) {
        return ((Number) get(name)).doubleValue();
    }

    public void set(String name, Object value) {
        setField("properties." + name, value);
    }

    public boolean has(String name) {
        return (Boolean) Host.invoke("has", this, "properties." + name);
    }

    /** Anything else, such as "Light.color", "uniforms.tint", "name" or "velocity". */
    public Object field(String key) {
        return Host.invoke("get", this, key);
    }

    public void setField(String key, Object value) {
        Host.invoke("set", this, key, value);
    }

    /** In the world. */
    public Vector position() {
        return (Vector) field("position");
    }

    public void setPosition(Vector position) {
        setField("position", position);
    }

    public boolean isAlive() {
        return (Boolean) Host.invoke("alive", this);
    }

    public void end() {
        Host.invoke("end", this);
    }

    /** Has an actuator act on it once, as in act("Sound", "file", "hit.ogg"). */
    public void act(String actuator, Object... namesAndValues) {
        Host.invoke("act", Stream.concat(Stream.of(this, actuator), Stream.of(namesAndValues)).toArray());
    }
}
