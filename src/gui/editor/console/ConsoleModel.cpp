#include "gui/editor/console/ConsoleModel.h"

#include "core/base/Text.h"
#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"

namespace kiln {
namespace {

constexpr int longestShown = 2000;

std::string keyOf(const Diagnostic& diagnostic)
{
    return concat(static_cast<int>(diagnostic.severity), diagnostic.text());
}

} // namespace

QIcon ConsoleModel::iconOf(Severity severity)
{
    switch (severity) {
    case Severity::Error: return theme::icon("error", theme::error);
    case Severity::Warning: return theme::icon("warning", theme::warning);
    case Severity::Note: break;
    }
    return theme::icon("info", theme::dimText);
}

void ConsoleModel::add(const Diagnostic& diagnostic)
{
    const auto [number, isNew] = m_numbers.try_emplace(keyOf(diagnostic), m_dropped + rowCount());
    if (!isNew) {
        const int row = static_cast<int>(number->second - m_dropped);
        ++m_entries[row].repeats;
        emit dataChanged(index(row, RepeatsColumn), index(row, RepeatsColumn));
        return;
    }

    if (rowCount() == capacity) {
        beginRemoveRows({}, 0, 0);
        m_numbers.erase(keyOf(at(0)));
        m_entries.pop_front();
        ++m_dropped;
        endRemoveRows();
    }
    beginInsertRows({}, rowCount(), rowCount());
    m_entries.push_back({diagnostic});
    endInsertRows();
}

void ConsoleModel::remove(const Diagnostic& diagnostic)
{
    const auto removed = m_numbers.extract(keyOf(diagnostic));
    if (!removed)
        return;
    for (auto& [key, number] : m_numbers)
        number -= number > removed.mapped() ? 1 : 0;
    const int row = static_cast<int>(removed.mapped() - m_dropped);
    beginRemoveRows({}, row, row);
    m_entries.erase(m_entries.begin() + row);
    endRemoveRows();
}

void ConsoleModel::clear()
{
    beginResetModel();
    m_entries.clear();
    m_numbers.clear();
    endResetModel();
}

int ConsoleModel::count(Severity severity) const
{
    return static_cast<int>(
        std::ranges::count(m_entries, severity, [](const Entry& entry) { return entry.diagnostic.severity; }));
}

int ConsoleModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int ConsoleModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ConsoleModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Entry& entry = m_entries[index.row()];
    const bool isMessage = index.column() == MessageColumn;
    switch (role) {
    case Qt::DisplayRole: return textOf(entry, index.column());
    case Qt::ToolTipRole: return plainToolTip(toQt(entry.diagnostic.text()).left(longestShown));
    case Qt::DecorationRole: return isMessage ? QVariant(iconOf(entry.diagnostic.severity)) : QVariant();
    case Qt::ForegroundRole: return isMessage ? theme::text : theme::dimText;
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (isMessage ? Qt::AlignLeft : Qt::AlignRight));
    default: return {};
    }
}

QString ConsoleModel::textOf(const Entry& entry, int column)
{
    const Location& place = entry.diagnostic.location;
    if (column == MessageColumn)
        return toQt(entry.diagnostic.message).left(longestShown).simplified();
    if (column == RepeatsColumn)
        return entry.repeats > 1 ? tr("×%1").arg(entry.repeats) : QString();
    return toQt(place.line > 0 ? concat(place.file, ':', place.line) : place.file);
}

} // namespace kiln
