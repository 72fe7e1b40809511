package kiln;

import java.util.List;

/** What a function is called with. */
public record Controller(GameObject owner) {
    /** `objects` are what it found, or who sent the messages that have `bodies`. */
    public record Sensor(boolean positive, boolean triggered, List<GameObject> objects, List<String> bodies) {}

    @SuppressWarnings("unchecked")
    public Sensor sensor(String name) {
        List<?> parts = (List<?>) Host.invoke("sensor", name);
        return new Sensor((Boolean) parts.get(0), (Boolean) parts.get(1), (List<GameObject>) parts.get(2),
                          (List<String>) parts.get(3));
    }

    public void activate(String actuator) {
        Host.invoke("activate", actuator);
    }

    public void deactivate(String actuator) {
        Host.invoke("deactivate", actuator);
    }
}
