#pragma once

#include <QWidget>

namespace kiln {

class Workspace;

/// Offers to create each module that a logic text names and that is missing. It hides while there is none.
class ModuleOffer : public QWidget {
    Q_OBJECT

public:
    explicit ModuleOffer(Workspace& workspace);

    void setLogic(const QString& text);

private:
    void create(const std::string& path);

    Workspace* m_workspace;
    std::string m_logic;
    std::vector<std::string> m_offered;
};

} // namespace kiln
