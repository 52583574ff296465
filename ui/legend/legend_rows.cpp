#include "ui/legend/legend_rows.h"

#include "core/base/tr.h"
#include "ui/common/labels.h"

#include "ui/legend/channel_groups.h"
#include <QLocale>
#include <algorithm>

namespace tw {
namespace {

/// The key and the value, and the object on a second line.
QString entryDetails(const Legend &legend, const LegendEntry &entry)
{
    return entry.key.toString() + " = " + displayText(legend.valueOf(entry)) +
           (entry.object ? '\n' + displayText(*entry.object) : QString());
}

} // namespace

void LegendRows::refresh(const QString &search)
{
    const Legend &legend = m_controls.legend();
    const QString needle = search.trimmed().remove('#');
    const Matcher *matcher = m_controls.document() ? m_controls.document()->matcher().get() : nullptr;
    const bool grouped = matcher != nullptr && hasChannelGroups(*matcher);
    std::vector<std::vector<Row>> groups;
    for (int index = 0; index < std::ssize(legend.entries); ++index) {
        const LegendEntry &entry = legend.entries[index];
        if (!needle.isEmpty() &&
            !(entry.name + ' ' + entryDetails(legend, entry)).contains(needle, Qt::CaseInsensitive))
            continue;
        const QRgb channels = grouped ? channelGroupOf(*matcher, index) : 0;
        auto group = std::ranges::find(groups, channels, [](const std::vector<Row> &rows) { return rows[0].channels; });
        if (group == groups.end())
            group = groups.insert(group, grouped ? std::vector{Row{-1, channels}} : std::vector<Row>());
        group->push_back({index, channels});
    }
    std::vector<Row> rows;
    for (const std::vector<Row> &group : groups)
        rows.insert(rows.end(), group.begin(), group.end());
    if (rows == m_rows)
        return;
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

int LegendRows::entryAt(int row) const
{
    const bool exists =
        row >= 0 && row < std::ssize(m_rows) && m_rows[row].entry < std::ssize(m_controls.legend().entries);
    return exists ? m_rows[row].entry : -1;
}

int LegendRows::rowOf(int entry) const
{
    const auto found = std::ranges::find(m_rows, entry, &Row::entry);
    return entry < 0 || found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int LegendRows::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant LegendRows::data(const QModelIndex &index, int role) const
{
    const int position = entryAt(index.row());
    const QRgb channels = index.isValid() ? m_rows[index.row()].channels : 0;
    if (position < 0)
        return role == Qt::DisplayRole ? channelGroupName(channels) : QVariant();
    const Legend &legend = m_controls.legend();
    const LegendEntry &entry = legend.entries[position];
    const qint64 count = position < std::ssize(m_controls.counts()) ? m_controls.counts()[position] : -1;
    switch (role) {
    case Qt::DisplayRole:
        return entry.label().simplified();
    case Qt::EditRole:
        return entry.name;
    case Qt::ToolTipRole:
        return plainToolTip(entry.label() + '\n' + entryDetails(legend, entry).left(400));
    case ColorRole:
        return channels != 0 ? tellingColor(position) : m_controls.colorOf(entry);
    case ChannelsRole:
        return channelLetters(channels);
    case ThumbnailRole:
        return m_controls.host().thumbnail(position);
    case ValueRole:
        return entry.value ? displayText(*entry.value).simplified() : QString();
    case CountRole:
        return count < 0 ? QString() : QChar(0xD7) + QLocale().toString(count);
    case ShortcutRole:
        return position < 9 ? QString::number(position + 1) : QString();
    case HasObjectRole:
        return entry.object.has_value();
    case BreaksRuleRole:
        return count >= 0 && !entry.allowsCount(count);
    default:
        return {};
    }
}

bool LegendRows::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const int position = entryAt(index.row());
    if (position < 0 || role != Qt::EditRole)
        return false;
    m_controls.edit(Tr::tr("Rename Entry"),
                    [&](Legend &after) { after.entries[position].name = value.toString().trimmed(); });
    return true;
}

Qt::ItemFlags LegendRows::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    if (entryAt(index.row()) < 0)
        return Qt::NoItemFlags;
    return QAbstractListModel::flags(index) | Qt::ItemIsEditable | Qt::ItemIsDragEnabled;
}

bool LegendRows::moveRows(const QModelIndex & /*sourceParent*/, int row, int /*count*/,
                          const QModelIndex & /*destinationParent*/, int before)
{
    // A drop below the last row comes as -1.
    before = before < 0 ? rowCount({}) : before;
    m_controls.moveEntry(entryAt(row), entryAt(before > row ? before - 1 : before));
    return true;
}

} // namespace tw
