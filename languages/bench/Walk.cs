using Kiln;

public static class Walk
{
    public static void Step(Controller controller)
    {
        controller.Owner.Position += new Vector(0, 0, 0.001);
    }
}
