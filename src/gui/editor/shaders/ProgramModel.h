#pragma once

#include "core/draw/ProgramCatalog.h"

#include <QAbstractTableModel>

namespace kiln {

/// A row for each program.
class ProgramModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, UsersColumn, TimeColumn, StateColumn, StagesColumn, VariantColumn, ColumnCount };

    /// Numbers where the cell shows one.
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// In the order of their ids. The rows of programs that stay keep their selection.
    void setPrograms(const std::vector<ProgramInfo>& programs);
    const std::vector<ProgramInfo>& programs() const { return m_programs; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int column, Qt::Orientation orientation, int role) const override;

private:
    static QString textOf(const ProgramInfo& program, int column);

    std::vector<ProgramInfo> m_programs;
};

} // namespace kiln
