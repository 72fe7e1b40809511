#pragma once

#include "game/visibility/Finding.h"

namespace kiln {

struct Sighting;
struct View;

/// What a measurement means. `coverName` is that of the object behind Sighting::cover. The Finding names no object yet.
Finding verdictOn(const Sighting& sighting, const View& view, const std::string& coverName);

} // namespace kiln
