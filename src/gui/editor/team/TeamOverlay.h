#pragma once

namespace kiln {

class Teamwork;
class Viewport;
class Workspace;

/// Has the viewport show each team mate's camera, and a box around what they have selected, in their colour.
void showTeamIn(Viewport& viewport, Workspace& workspace, const Teamwork& teamwork);

} // namespace kiln
