import Kiln.Native 1.0 as Native

// Stands on the screen above `object`, such as game.object("Boss"), or above the HUD's own. `offset` is in metres.
// Without `above` it goes by the object's origin. `distance` is from the camera.
Native.Follow {
    visible: inView
}
