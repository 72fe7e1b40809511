#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kiln {

/// A node of the tree that both kinds of FBX file hold, without its arrays and embedded files.
struct FbxRecord {
    std::string name;
    /// As the text form spells them, without quotes: "12", "0.5", "Model::Arm".
    std::vector<std::string> values;
    std::vector<FbxRecord> children;

    /// Both give an empty one if there is none.
    const FbxRecord& child(std::string_view childName) const;
    const std::string& value(std::size_t index) const;
};

bool isBinaryFbx(std::string_view bytes);

/// Returns a root around the file's records. Rejects a file that is cut short.
FbxRecord readFbxRecords(std::string_view bytes);

} // namespace kiln
