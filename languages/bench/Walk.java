import kiln.*;

public class Walk {
    public static void walk(Controller controller) {
        controller.owner().setPosition(controller.owner().position().plus(new Vector(0, 0, 0.001)));
    }
}
