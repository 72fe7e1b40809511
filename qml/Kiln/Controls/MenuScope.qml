import Kiln.Native 1.0 as Native

// While it is visible it is an open menu: it has the keyboard, the mouse and the gamepads, and arrows move the focus
// among its controls. With `pauses` the game stands still. Escape and a gamepad's B emit back().
Native.MenuScope {}
