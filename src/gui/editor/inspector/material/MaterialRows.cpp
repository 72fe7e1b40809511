#include "gui/editor/inspector/material/MaterialRows.h"

#include "core/components/Material.h"
#include "gui/editor/QtText.h"
#include "gui/editor/content/ObjectMaterial.h"
#include "gui/editor/inspector/FieldRow.h"
#include "gui/editor/inspector/editors/ChoiceEditors.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/Section.h"

#include <QPushButton>

namespace kiln {
namespace {

/// People look for shininess, so its place shows the way to it.
FieldRow* makePhongLink(const Binding& shininess)
{
    Binding shading = shininess;
    shading.key.field = "shading";
    shading.field = *typeOf<Material>().find("shading");
    shading.field.doc = shininess.field.doc;
    auto* link = new FieldRow(makeLinkEditor(shading, FieldRow::tr("Switch to Phong shading"), "phong"));
    link->setObjectName("usePhong");
    link->removeRevertArrow();
    link->setCondition([shininess] { return !shininess.isRelevant(); });
    return link;
}

} // namespace

void addMaterialRows(Section& section, Workspace& workspace, const std::shared_ptr<const ValueSource>& source,
                     Name group, const std::function<void()>& addUniforms)
{
    auto* textures = new Section(FieldRow::tr("Textures"), {}, false);
    auto* stages = new Section(FieldRow::tr("Shader Stages"), {}, false);
    Section* place = &section; // A field that names no file stays with the one before it.
    for (const FieldInfo& field : typeOf<Material>().fields) {
        if (field.asset != AssetKind::None)
            place = field.asset == AssetKind::Image ? textures : field.asset == AssetKind::Shader ? stages : &section;
        const Binding binding{&workspace, source, {group, field.name}, field, displayName(field.name)};
        place->addRow(new FieldRow(FieldEditor::create(binding)));
        if (field.name == Name("shininess"))
            place->addRow(makePhongLink(binding));
    }
    addUniforms();
    section.addRow(textures);
    section.addRow(stages);
}

QWidget* makeNewMaterialLink(Workspace& workspace, const std::vector<ObjectId>& objects)
{
    QPushButton* link = makeLinkButton(FieldRow::tr("New Material File"));
    link->setObjectName("newMaterial");
    link->setIcon(theme::icon("add", theme::accent));
    link->setIconSize({12, 12});
    link->setToolTip(plainToolTip(FieldRow::tr("Moves these values to a file that other objects can share.")));
    QObject::connect(link, &QPushButton::clicked, link,
                     [&workspace, objects] { assignNewMaterial(workspace, objects); });
    return link;
}

} // namespace kiln
