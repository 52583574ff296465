#include "ui/level/objects/type_palette.h"

#include "core/base/tr.h"
#include "ui/common/icons.h"
#include "ui/legend/legend_palette.h"

#include <QAction>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace tw {

TypePalette::TypePalette(ObjectContext &context, QAction *editTypes, const std::function<void()> &chosen)
    : m_context(context), m_search(new QLineEdit), m_list(new QListWidget)
{
    m_search->setPlaceholderText(Tr::tr("Search types"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    m_list->setObjectName("objectTypes");
    m_list->setAccessibleName(Tr::tr("Object types"));
    m_list->setIconSize({22, 22});
    m_list->setUniformItemSizes(true);
    auto *edit = new QToolButton;
    edit->setDefaultAction(editTypes);
    edit->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    edit->setAutoRaise(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 2);
    layout->setSpacing(3);
    layout->addWidget(m_search);
    layout->addWidget(m_list, 1);
    layout->addWidget(edit);

    const auto choose = [this, chosen](const QListWidgetItem *item) {
        if (item == nullptr)
            return;
        m_context.newType = item->data(Qt::UserRole).toString();
        m_hasChosen = true;
        chosen();
    };
    connect(m_list, &QListWidget::itemSelectionChanged, this,
            [this, choose] { choose(m_list->selectedItems().value(0)); });
    connect(m_list, &QListWidget::itemClicked, this, choose);
    connect(m_list, &QListWidget::itemDoubleClicked, editTypes, &QAction::trigger);
    connect(m_search, &QLineEdit::textChanged, this, &TypePalette::mirror);
    m_pending.setSingleShot(true);
    m_pending.start(0);
    connect(&m_pending, &QTimer::timeout, this, &TypePalette::mirror);
    connect(&context.document, &Document::changed, this, [this](const Change &change) {
        if (change.kind == Change::Kind::Cells)
            return;
        if (change.kind != Change::Kind::Items)
            m_shown.clear();
        m_pending.start(change.kind == Change::Kind::Items ? 300 : 0);
    });
}

void TypePalette::showEvent(QShowEvent * /*event*/)
{
    mirror();
}

void TypePalette::mirror()
{
    // The first type is wanted for placing even while the dock is closed.
    if (!isVisible() && !m_shown.isEmpty())
        return;
    QStringList names;
    QStringList others{m_hasChosen ? m_context.newType : QString()};
    const Legend &legend = m_context.document.legends().ofLevel().legend();
    for (const ObjectType &type : legend.types)
        names << type.name;
    for (const LegendEntry &entry : legend.entries)
        others << (entry.object ? displayText(entry.object->value("type", Json(""))) : QString());
    m_context.document.level().forEachPlaced(
        [&others](const LevelLayer &, const ObjectPtr &object) { others << object->type; });
    others.removeDuplicates();
    others.removeAll(QString());
    others.sort();
    names << others << QString();
    names.removeDuplicates();
    names.removeAll(levelTypeName);
    if (!m_hasChosen)
        m_context.newType = names.front();
    names.removeIf([this](const QString &name) { return !name.contains(m_search->text(), Qt::CaseInsensitive); });
    const QSignalBlocker quiet(m_list);
    if (std::exchange(m_shown, names) != names || names.isEmpty()) {
        m_list->clear();
        for (const QString &name : names)
            (new QListWidgetItem(iconOf(name), name.isEmpty() ? Tr::tr("No type") : name, m_list))
                ->setData(Qt::UserRole, name);
    }
    m_list->setCurrentRow(static_cast<int>(names.indexOf(m_context.newType)));
}

QIcon TypePalette::iconOf(const QString &name) const
{
    const LegendBinding &binding = m_context.document.legends().ofLevel();
    const ObjectType *type = binding.legend().type(name);
    QImage art;
    if (type != nullptr)
        art = binding.art().typeThumbnail(static_cast<int>(type - binding.legend().types.data()));
    if (const int entry = art.isNull() ? m_context.index.entryOfType(name) : -1; entry >= 0)
        art = m_context.document.legendOf(m_context.document.level().mainLayer).art().thumbnail(entry);
    if (art.isNull())
        return swatchIcon(m_context.index.colorOf(name));
    QIcon icon(QPixmap::fromImage(art));
    icon.addPixmap(QPixmap::fromImage(art), QIcon::Selected);
    return icon;
}

} // namespace tw
