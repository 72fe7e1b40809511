#include "tools/export/runtime/KilnData.h"

#include "core/files/Installation.h"
#include "tools/export/Needs.h"
#include "tools/export/Shipment.h"

namespace kiln::shipping {

void addKilnData(Shipment& shipment, const Needs& needs)
{
    shipment.copyFolder("share/kiln/assets/library", dataPath("assets/library"), Group::Player);
    shipment.copyFolder("licences", dataPath("licences"), Group::Notices);
    if (needs.has(RuntimePart::Interfaces)) {
        shipment.copyFolder("share/kiln/qml", dataPath("qml"), Group::Player,
                            [](const std::string& path) { return path != "BenchHud.qml"; });
    }
    if (needs.has(RuntimePart::Python)) {
        shipment.copyFolder("share/kiln/languages/python", dataPath("languages/python"), Group::Python,
                            [](const std::string& path) {
                                return path.ends_with(".py") && path != "_kiln_advise.py" && path != "_kiln_export.py";
                            });
    }
}

} // namespace kiln::shipping
