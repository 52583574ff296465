#include "ui/project/panels/project_panel.h"

#include "core/base/tr.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/project/document/project_index.h"

#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

#include <algorithm>
#include <map>

namespace tw {
namespace {

constexpr int itemPathRole = Qt::UserRole;
constexpr int itemFolderRole = Qt::UserRole + 1;
constexpr QSize listedThumbnail(56, 36);

QString groupTitleOf(ProjectItem::Kind kind)
{
    return QStringList{Tr::tr("Levels"), Tr::tr("Boards"), Tr::tr("Tiles"), Tr::tr("Legends")}[static_cast<int>(kind)];
}

/// A thumbnail, the name over the size or folder, and the number of problems. Drawing a row asks for its summary.
class ItemRowPainter : public QStyledItemDelegate {
public:
    ItemRowPainter(const QPointer<ProjectIndex> &index, QObject *parent) : QStyledItemDelegate(parent), m_index(index)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &row) const override
    {
        const int line = option.fontMetrics.height();
        return {100, row.parent().isValid() ? std::max(listedThumbnail.height(), 2 * line) + 8 : line + 8};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &row) const override
    {
        const ProjectItem *item = m_index ? m_index->item(row.data(itemPathRole).toString()) : nullptr;
        if (item == nullptr) {
            QStyledItemDelegate::paint(painter, option, row);
            return;
        }
        m_index->summaries().hurry(item->path);
        const ItemSummary *summary = m_index->summaries().of(item->path);
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        painter->save();
        QRect room = option.rect.adjusted(0, 3, -6, -3);
        const QRect frame = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignVCenter, listedThumbnail, room);
        if (summary != nullptr && !summary->thumbnail.isNull()) {
            const QSize size =
                summary->thumbnail.size().scaled(listedThumbnail, Qt::KeepAspectRatio).expandedTo({1, 1});
            painter->setRenderHint(QPainter::SmoothPixmapTransform);
            painter->drawImage(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, frame), summary->thumbnail);
        } else {
            themedIcon(iconNameOf(item->kind))
                .paint(painter, frame.adjusted(8, 8, -8, -8), Qt::AlignCenter, QIcon::Disabled);
        }
        room.setLeft(frame.right() + 8);
        if (const int problems = summary != nullptr ? problemCount(*summary) : 0; problems > 0)
            room.setRight(paintCount(*painter, option, room, problems, hasErrors(summary->outcome.diagnostics)) - 4);

        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QString detail =
            summary != nullptr && summary->grid
                ? QString("%1 × %2").arg(summary->grid->size.width()).arg(summary->grid->size.height())
                : row.data(itemFolderRole).toString();
        room = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignVCenter, {room.width(), 2 * option.fontMetrics.height()},
                                   room);
        painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(room, detail.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop,
                          option.fontMetrics.elidedText(item->name, Qt::ElideMiddle, room.width()));
        if (!isSelected)
            painter->setPen(mutedColor(option.palette));
        painter->drawText(room, Qt::AlignBottom, option.fontMetrics.elidedText(detail, Qt::ElideLeft, room.width()));
        painter->restore();
    }

private:
    /// Returns its left edge.
    static int paintCount(QPainter &painter, const QStyleOptionViewItem &option, const QRect &room, int count,
                          bool isError)
    {
        const QString text = QString::number(count);
        const int height = option.fontMetrics.height() + 2;
        const QSize size(std::max(height, option.fontMetrics.horizontalAdvance(text) + 10), height);
        const QRect badge = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter, size, room);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isError ? errorColor(option.palette) : warningColor(option.palette));
        painter.drawRoundedRect(badge, height / 2.0, height / 2.0);
        painter.setPen(option.palette.color(QPalette::Base));
        painter.drawText(badge, Qt::AlignCenter, text);
        return badge.left();
    }

    const QPointer<ProjectIndex> &m_index;
};

} // namespace

ProjectPanel::ProjectPanel() : m_search(new QLineEdit), m_tree(new QTreeWidget), m_empty(hintLabel({}))
{
    m_search->setObjectName("projectSearch");
    m_search->setAccessibleName(Tr::tr("Search the project"));
    m_search->setPlaceholderText(Tr::tr("Search"));
    m_search->installEventFilter(this);
    m_tree->setObjectName("projectItems");
    m_tree->setAccessibleName(Tr::tr("Files of the project"));
    m_tree->setHeaderHidden(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setRootIsDecorated(false);
    m_tree->setIndentation(8);
    m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tree->setItemDelegate(new ItemRowPainter(m_index, m_tree));
    m_empty->setMargin(8);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_empty);
    layout->addWidget(m_tree, 1);

    connect(m_search, &QLineEdit::textChanged, this, &ProjectPanel::filter);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *row) {
        m_currentPath = row != nullptr ? row->data(0, itemPathRole).toString() : QString();
        emit chosen(m_currentPath);
    });
    // Later, since opening waits for the file, and the list may be made anew meanwhile.
    connect(
        m_tree, &QTreeWidget::activated, this,
        [this] {
            if (current())
                emit openRequested(QString(m_currentPath));
        },
        Qt::QueuedConnection);
}

void ProjectPanel::setActions(const QList<QAction *> &buttons, const QList<QAction *> &makers,
                              const QList<QAction *> &forItem)
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(4, 4, 4, 4);
    row->setSpacing(2);
    row->addWidget(m_search, 1);
    static_cast<QVBoxLayout *>(layout())->insertLayout(0, row);
    const auto addButton = [row](const QString &name) {
        auto *button = new QToolButton;
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setAccessibleName(name);
        row->addWidget(button);
        return button;
    };
    QToolButton *add = addButton(Tr::tr("New"));
    add->setIcon(themedIcon("add"));
    add->setToolTip(add->accessibleName());
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    add->menu()->addActions(makers);
    for (QAction *action : buttons)
        addButton(action->iconText())->setDefaultAction(action);

    auto *menu = new QMenu(this);
    menu->addActions(forItem);
    menu->addSeparator();
    menu->addMenu(Tr::tr("New"))->addActions(makers);
    connect(m_tree, &QWidget::customContextMenuRequested, this,
            [this, menu](QPoint at) { menu->popup(m_tree->viewport()->mapToGlobal(at)); });
}

void ProjectPanel::setIndex(ProjectIndex *index, const QString &folder)
{
    m_search->setPlaceholderText(index ? Tr::tr("Search in %1").arg(QDir(folder).dirName()) : Tr::tr("Search"));
    if (m_index) {
        m_index->disconnect(this);
        m_index->summaries().disconnect(this);
    }
    m_index = index;
    m_folder = folder;
    if (index != nullptr) {
        connect(index, &ProjectIndex::itemsChanged, this, &ProjectPanel::refill);
        connect(&index->summaries(), &ItemSummaries::changed, this, [this] { m_tree->viewport()->update(); });
    }
    m_search->clear();
    refill();
}

std::optional<ProjectItem> ProjectPanel::current() const
{
    const ProjectItem *item = m_index ? m_index->item(m_currentPath) : nullptr;
    return item != nullptr ? std::optional(*item) : std::nullopt;
}

void ProjectPanel::setCurrent(const QString &path)
{
    const QSignalBlocker quiet(m_tree);
    m_currentPath = path;
    m_tree->setCurrentItem(m_rows.value(path));
}

bool ProjectPanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key != Qt::Key_Down && key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    const QTreeWidgetItemIterator first(m_tree,
                                        QTreeWidgetItemIterator::NotHidden | QTreeWidgetItemIterator::NoChildren);
    if (*first == nullptr)
        return false;
    m_tree->setCurrentItem(*first);
    m_tree->setFocus();
    if (key != Qt::Key_Down)
        emit m_tree->activated(m_tree->currentIndex());
    return true;
}

void ProjectPanel::refill()
{
    const QSignalBlocker quiet(m_tree);
    m_tree->clear();
    m_rows.clear();
    std::map<ProjectItem::Kind, QTreeWidgetItem *> groups;
    const QDir folder(m_folder);
    for (const ProjectItem &item : m_index ? m_index->items() : ProjectItems()) {
        QTreeWidgetItem *&group = groups[item.kind];
        group = group != nullptr ? group : new QTreeWidgetItem;
        auto *row = m_rows[item.path] = new QTreeWidgetItem(group, {item.name});
        const QString stored = folder.relativeFilePath(item.path);
        row->setData(0, itemPathRole, item.path);
        row->setData(0, itemFolderRole, QDir::toNativeSeparators(stored.section('/', 0, -2)));
        row->setToolTip(0, plainToolTip(QDir::toNativeSeparators(stored)));
    }
    QFont bold = font();
    bold.setBold(true);
    for (const auto &[kind, group] : groups) {
        group->setText(0, QString("%1 (%2)").arg(groupTitleOf(kind)).arg(group->childCount()));
        group->setFont(0, bold);
        group->setFlags(Qt::ItemIsEnabled);
        m_tree->addTopLevelItem(group);
        group->setExpanded(true);
    }
    filter();
    setCurrent(m_currentPath);
}

void ProjectPanel::filter()
{
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    bool showsAny = false;
    for (int index = 0; index < m_tree->topLevelItemCount(); ++index) {
        QTreeWidgetItem *group = m_tree->topLevelItem(index);
        bool groupShows = false;
        for (int child = 0; child < group->childCount(); ++child) {
            QTreeWidgetItem *row = group->child(child);
            const QString text = row->data(0, itemFolderRole).toString() + '/' + row->text(0);
            const bool fits = std::ranges::all_of(
                words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
            if (row->isHidden() == fits)
                row->setHidden(!fits);
            groupShows = groupShows || fits;
        }
        group->setHidden(!groupShows);
        showsAny = showsAny || groupShows;
    }
    m_empty->setText(m_rows.isEmpty() ? Tr::tr("The project is empty. Make a level with the + button.")
                                      : Tr::tr("Nothing has such a name."));
    m_empty->setVisible(!showsAny && m_index && m_index->isListed());
}

QString iconNameOf(ProjectItem::Kind kind)
{
    return QStringList{"level", "board", "tile", "values"}[static_cast<int>(kind)];
}

} // namespace tw
