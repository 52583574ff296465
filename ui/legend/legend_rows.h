#pragma once

#include "ui/legend/legend_controls.h"

#include <QAbstractListModel>

namespace tw {

/// The entries that match a search, for a list view that can rename and reorder them.
class LegendRows : public QAbstractListModel {
public:
    enum Role {
        ColorRole = Qt::UserRole,
        ValueRole,
        CountRole,
        ShortcutRole,
        HasObjectRole,
        BreaksRuleRole,
        ThumbnailRole,
        ChannelsRole
    };

    LegendRows(LegendControls &controls, QObject *parent) : QAbstractListModel(parent), m_controls(controls) {}

    void refresh(const QString &search);
    /// Both give -1 where there is none, as for the heading of a group.
    [[nodiscard]] int entryAt(int row) const;
    [[nodiscard]] int rowOf(int entry) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex &sourceParent, int row, int count, const QModelIndex &destinationParent,
                  int before) override;

private:
    LegendControls &m_controls;
    struct Row {
        int entry = -1;
        QRgb channels = 0; ///< Of its group, if the entries are grouped.

        bool operator==(const Row &) const = default;
    };

    std::vector<Row> m_rows;
};

} // namespace tw
