#include "gui/editor/shaders/ProgramModel.h"

#include "core/base/Text.h"
#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"

#include <QLocale>

#include <algorithm>
#include <array>

namespace kiln {
namespace {

QIcon iconOf(const ProgramInfo& program)
{
    if (!program.fault.empty())
        return theme::icon("error", theme::error);
    return program.isPinned ? theme::icon("pin", theme::accent) : theme::icon("source", theme::dimText);
}

QColor colorOf(const ProgramInfo& program, int column)
{
    if (column == ProgramModel::StateColumn && !program.fault.empty())
        return theme::error;
    return program.isInUse && column <= ProgramModel::UsersColumn ? theme::text : theme::dimText;
}

} // namespace

void ProgramModel::setPrograms(const std::vector<ProgramInfo>& programs)
{
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (std::ranges::binary_search(programs, m_programs[row].id, {}, &ProgramInfo::id))
            continue;
        beginRemoveRows({}, row, row);
        m_programs.erase(m_programs.begin() + row);
        endRemoveRows();
    }
    for (int row = 0; row < std::ssize(programs); ++row) {
        if (row == rowCount() || m_programs[row].id != programs[row].id) {
            beginInsertRows({}, row, row);
            m_programs.insert(m_programs.begin() + row, programs[row]);
            endInsertRows();
        } else if (m_programs[row] != programs[row]) {
            m_programs[row] = programs[row];
            emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
        }
    }
}

int ProgramModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_programs.size());
}

int ProgramModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ProgramModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ProgramInfo& program = m_programs[index.row()];
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole: return textOf(program, column);
    case Qt::ToolTipRole: return plainToolTip(textOf(program, column));
    case Qt::DecorationRole: return column == NameColumn ? QVariant(iconOf(program)) : QVariant();
    case Qt::ForegroundRole: return colorOf(program, column);
    case sortRole:
        if (column == UsersColumn)
            return program.isInUse ? program.users : -1;
        return column == TimeColumn ? QVariant(program.milliseconds) : textOf(program, column);
    default: return {};
    }
}

QVariant ProgramModel::headerData(int column, Qt::Orientation /*orientation*/, int role) const
{
    const std::array titles{tr("Name"), tr("Users"), tr("Time"), tr("State"), tr("Stages"), tr("Variant")};
    return role == Qt::DisplayRole ? titles.at(column) : QVariant();
}

QString ProgramModel::textOf(const ProgramInfo& program, int column)
{
    switch (column) {
    case NameColumn: return toQt(join(program.names, ", "));
    case UsersColumn:
        if (program.users > 0)
            return QLocale().toString(program.users);
        return program.isInUse ? tr("in use") : tr("none");
    case TimeColumn: return tr("%L1 ms").arg(program.milliseconds, 0, 'f', 1);
    case StateColumn: {
        const QString state = !program.fault.empty() ? tr("Failed in %1").arg(toQt(program.fault).simplified())
                              : program.isFromCache  ? tr("From cache")
                                                     : tr("Compiled");
        return program.isPinned ? tr("%1, pinned").arg(state) : state;
    }
    case StagesColumn: return toQt(join(program.stages, " "));
    default: return toQt(program.variant);
    }
}

} // namespace kiln
