#include "link/team/UnsentWork.h"

#include "core/files/FileIo.h"

#include <QCryptographicHash>

namespace kiln::team {

UnsentWork::UnsentWork(const std::filesystem::path& root, const std::string& scene, const Invitation& invitation)
{
    const QByteArray session =
        QCryptographicHash::hash(QByteArray::fromStdString(invitation.secret), QCryptographicHash::Sha256);
    m_file = root / ".kiln" / "incoming" / (session.toHex().left(16).toStdString() + ".base");
    Result<std::string> base = readText(m_file);
    Result<std::string> own = readText(root / scene);
    if (base && own)
        m_left = {std::move(*base), std::move(*own)};
    std::ignore = noteSaved({});
}

Result<> UnsentWork::noteSaved(const std::optional<std::string>& ordered) const
{
    std::error_code ignored;
    if (!ordered) {
        std::filesystem::remove(m_file, ignored);
        return {};
    }
    std::filesystem::create_directories(m_file.parent_path(), ignored);
    return writeAtomically(m_file, *ordered);
}

} // namespace kiln::team
