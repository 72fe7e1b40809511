#pragma once

#include "gui/editor/inspector/Binding.h"

class QWidget;

// What the section of a Mesh, a Light or a prefab's instance has beyond a plain row for each field.

namespace kiln {

class Section;
struct ComponentType;
struct Outline;

/// A command below a component's fields. It is to be shown only while `applies` holds.
struct SectionLink {
    QWidget* widget = nullptr;
    std::function<bool()> applies;
};

/// Adds the row for a field of any component, with what belongs under it.
void addComponentField(Section& section, Binding binding);

/// Adds what goes below the fields.
std::vector<SectionLink> addComponentExtras(Section& section, Workspace& workspace,
                                            const std::shared_ptr<const ValueSource>& source,
                                            const ComponentType& component, const Outline& outline);

} // namespace kiln
