#include "ui/level/objects/object_rows.h"

#include "core/base/tr.h"
#include "core/legend/object_type.h"
#include "ui/common/labels.h"

#include <algorithm>

namespace tw {

QString ObjectRows::Row::text(int column) const
{
    if (column == Id)
        return QString("#%1").arg(object->id);
    if (column == Type)
        return object->type;
    if (column == Place)
        return QString("%1, %2").arg(object->box.x()).arg(object->box.y());
    QStringList fields;
    for (const auto &[name, value] : object->fields.items()) {
        const std::optional<ObjectRef> ref = ObjectRef::of(value);
        fields << QString::fromStdString(name) + '=' +
                      (ref ? ref->level + '#' + QString::number(ref->id) : displayText(value).simplified());
    }
    return fields.join(", ");
}

void ObjectRows::show(const Level &level, const QString &filter)
{
    const QStringList words = filter.simplified().split(' ', Qt::SkipEmptyParts);
    std::vector<Row> rows;
    level.forEachPlaced([&](const LevelLayer &layer, const ObjectPtr &object) {
        Row row{object, layer.name};
        const auto holds = [&row](const QString &word) {
            return row.object->type.contains(word, Qt::CaseInsensitive) || row.text(Id) == word ||
                   row.text(Id) == '#' + word || row.layer.contains(word, Qt::CaseInsensitive) ||
                   row.text(Fields).contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(words, holds))
            rows.push_back(std::move(row));
    });
    std::ranges::reverse(rows);
    const bool sameCount = rows.size() == m_rows.size();
    if (!sameCount)
        beginResetModel();
    m_rows = std::move(rows);
    if (!sameCount)
        endResetModel();
    else if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

int ObjectRows::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ObjectRows::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ObjectRows::data(const QModelIndex &index, int role) const
{
    const Row &row = m_rows[index.row()];
    if (role == Qt::ToolTipRole)
        return plainToolTip((Tr::tr("On the layer %1").arg(row.layer) + '\n' + row.text(Fields)).trimmed());
    return role == Qt::DisplayRole ? row.text(index.column()) : QVariant();
}

QVariant ObjectRows::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{Tr::tr("Id"), Tr::tr("Type"), Tr::tr("Place"), Tr::tr("Fields")}.value(section);
}

} // namespace tw
