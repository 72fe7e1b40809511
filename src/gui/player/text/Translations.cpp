#include "gui/player/text/Translations.h"

#include "core/base/Diagnostics.h"
#include "core/project/ProjectFiles.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QRegularExpression>

namespace kiln {

Translations::Translations(const ProjectFiles& files, Diagnostics& diagnostics)
    : m_project(&files)
    , m_diagnostics(&diagnostics)
{
    for (const QFileInfo& file :
         QDir(QString::fromStdString((files.root() / "translations").generic_string())).entryInfoList({"*.qm"})) {
        static const QRegularExpression ending("(?:^|_)([a-z]{2,3}(?:_[A-Z]{2})?)$");
        if (const QString code = ending.match(file.completeBaseName()).captured(1); !code.isEmpty())
            m_files[code] = file.absoluteFilePath();
        else
            diagnostics.warning({{files.relative(file.absoluteFilePath().toStdString())},
                                 "a translation's name ends in its language, as in game_de.qm or game_pt_BR.qm"});
    }
}

QStringList Translations::languages() const
{
    QStringList codes;
    for (const auto& [code, file] : m_files)
        codes.append(code);
    return codes;
}

void Translations::choose(const QString& code)
{
    if (m_files.empty())
        return;
    QCoreApplication::removeTranslator(&m_translator);
    m_language.clear();
    for (QString wanted : code.isEmpty() ? QLocale().uiLanguages() : QStringList(code)) {
        wanted.replace('-', '_');
        const auto found = m_files.find(m_files.contains(wanted) ? wanted : wanted.section('_', 0, 0));
        if (found == m_files.end())
            continue;
        if (!m_translator.load(found->second))
            return m_diagnostics->warning(
                {{m_project->relative(found->second.toStdString())}, "this is not a translation that lrelease made"});
        QCoreApplication::installTranslator(&m_translator);
        m_language = found->first;
        return;
    }
}

std::string translatedSceneText(const std::string& text)
{
    return QCoreApplication::translate("Scene", text.c_str()).toStdString();
}

} // namespace kiln
