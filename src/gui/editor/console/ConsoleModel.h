#pragma once

#include "core/base/Diagnostics.h"

#include <QAbstractTableModel>

#include <deque>
#include <unordered_map>

namespace kiln {

/// The latest diagnostics, oldest first. One that is said again is counted and not listed again.
class ConsoleModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { MessageColumn, RepeatsColumn, PlaceColumn, ColumnCount };

    /// Beyond this many, the oldest are dropped, so that a chatty game cannot exhaust the editor.
    static constexpr int capacity = 2000;

    using QAbstractTableModel::QAbstractTableModel;

    static QIcon iconOf(Severity severity);

    void add(const Diagnostic& diagnostic);
    /// With all its repeats. Does nothing if it is not listed.
    void remove(const Diagnostic& diagnostic);
    void clear();

    const Diagnostic& at(int row) const { return m_entries[row].diagnostic; }
    int count(Severity severity) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Entry {
        Diagnostic diagnostic;
        qint64 repeats = 1;
    };

    static QString textOf(const Entry& entry, int column);

    std::deque<Entry> m_entries;
    std::unordered_map<std::string, qint64> m_numbers; ///< Each entry's row plus `m_dropped`.
    qint64 m_dropped = 0;
};

} // namespace kiln
