#include "ui/level/objects/object_list.h"

#include "core/base/tr.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/level/objects/object_rows.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>
#include <QVBoxLayout>

#include <algorithm>

namespace tw {

ObjectList::ObjectList(ObjectContext &context, const std::function<void(ObjectId)> &reveal)
    : m_context(context),
      m_rows(new ObjectRows(this)),
      m_filter(new QLineEdit),
      m_table(new QTableView),
      m_empty(hintLabel({}))
{
    m_filter->setObjectName("objectFilter");
    m_filter->setPlaceholderText(Tr::tr("Filter by type, id, layer or field"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_filter->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    m_table->setObjectName("objectList");
    m_table->setAccessibleName(Tr::tr("Objects"));
    m_table->setModel(m_rows);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    QHeaderView &header = *m_table->horizontalHeader();
    header.setStretchLastSection(true);
    header.setHighlightSections(false);
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setDefaultSectionSize(9 * fontMetrics().horizontalAdvance('0'));
    header.resizeSection(0, 6 * fontMetrics().horizontalAdvance('0'));
    m_empty->setAlignment(Qt::AlignTop);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 2);
    layout->setSpacing(3);
    layout->addWidget(m_filter);
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_table, 1);

    m_pending.setSingleShot(true);
    m_pending.setInterval(80);
    connect(&m_pending, &QTimer::timeout, this, &ObjectList::mirror);
    connect(m_filter, &QLineEdit::textChanged, this, &ObjectList::mirror);
    connect(&context.document, &Document::changed, this, [this](const Change &change) {
        if (change.kind != Change::Kind::Cells)
            m_pending.start();
    });
    connect(&context.document, &LevelDocument::objectSelectionChanged, this, &ObjectList::mirrorSelection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, reveal] {
        if (m_mirroring)
            return;
        const QScopedValueRollback mirroring(m_mirroring, true);
        ObjectIds ids;
        for (const QItemSelectionRange &range : m_table->selectionModel()->selection()) {
            for (int row = range.top(); row <= range.bottom(); ++row)
                ids.push_back(m_rows->idAt(row));
        }
        m_context.select(ids);
        if (ids.size() == 1)
            reveal(ids.front());
    });
}

void ObjectList::showEvent(QShowEvent * /*event*/)
{
    mirror();
}

void ObjectList::mirror()
{
    if (!isVisible())
        return;
    m_rows->show(m_context.document.level(), m_filter->text());
    m_table->setVisible(m_rows->rowCount() > 0);
    m_empty->setVisible(m_rows->rowCount() == 0);
    m_empty->setText(m_filter->text().isEmpty()
                         ? Tr::tr("This level has no placed objects. Add some with Place Objects.")
                         : Tr::tr("No object matches."));
    mirrorSelection();
}

void ObjectList::mirrorSelection()
{
    if (m_mirroring || !isVisible())
        return;
    const QScopedValueRollback mirroring(m_mirroring, true);
    const auto isSelected = [this](int row) {
        return row < m_rows->rowCount() &&
               std::ranges::binary_search(m_context.document.selectedObjects(), m_rows->idAt(row));
    };
    QItemSelection rows;
    for (int row = 0; row < m_rows->rowCount(); ++row) {
        const int first = row;
        while (isSelected(row))
            ++row;
        if (row > first)
            rows.select(m_rows->index(first, 0), m_rows->index(row - 1, m_rows->columnCount() - 1));
    }
    if (rows == m_table->selectionModel()->selection())
        return;
    m_table->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty())
        m_table->scrollTo(rows.first().topLeft());
}

} // namespace tw
