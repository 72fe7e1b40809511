#pragma once

#include <QDialog>

namespace kiln {

struct ProgramInfo;

/// Shows each stage of a program as the driver got it. It deletes itself when it is closed.
class ProgramTextWindow : public QDialog {
    Q_OBJECT

public:
    /// `texts` are in the order of the program's stages.
    ProgramTextWindow(const ProgramInfo& program, const std::vector<std::string>& texts, QWidget* parent);
};

} // namespace kiln
