#pragma once

#include <QStringList>
#include <QTranslator>

#include <map>

namespace kiln {

class Diagnostics;
class ProjectFiles;

/// The .qm files in a project's folder `translations`, of which one at a time is in use.
class Translations {
public:
    Translations(const ProjectFiles& files, Diagnostics& diagnostics);

    /// Codes such as "de" and "pt_BR", sorted.
    QStringList languages() const;
    /// The one in use; empty while texts are as they were written.
    const QString& language() const { return m_language; }

    /// With no code, it is the system's. One that has no file leaves texts as they were written.
    void choose(const QString& code);

private:
    const ProjectFiles* m_project;
    Diagnostics* m_diagnostics;
    std::map<QString, QString> m_files;
    QString m_language;
    QTranslator m_translator;
};

/// For a text that is in a component.
std::string translatedSceneText(const std::string& text);

} // namespace kiln
