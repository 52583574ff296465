#include "ui/fields/type_editor.h"

#include "core/base/tr.h"
#include "ui/common/dialogs.h"
#include "ui/common/icons.h"
#include "ui/common/theme.h"
#include "ui/panels/property_panel.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace tw {

TypeEditor::TypeEditor(QWidget *parent, TypeDraft &draft)
    : QDialog(parent),
      m_draft(draft),
      m_tree(new QTreeWidget),
      m_panel(new PropertyPanel([this] { return properties(); }))
{
    m_draft.changed = [this] { showTree(); };
    m_tree->setObjectName("types");
    m_tree->setAccessibleName(Tr::tr("Types and their fields"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_tree->setUniformRowHeights(true);
    m_tree->setItemsExpandable(false);
    m_tree->setRootIsDecorated(false);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        if (item == nullptr)
            return;
        QTreeWidgetItem *type = item->parent() != nullptr ? item->parent() : item;
        m_place = {m_tree->indexOfTopLevelItem(type), type->indexOfChild(item)};
        m_panel->refresh();
    });
}

bool TypeEditor::run(const QString &type)
{
    auto *buttons = new QHBoxLayout;
    const auto addButton = [&](const QString &name, const QString &icon, const std::function<void()> &press) {
        auto *button = new QPushButton(icon.isEmpty() ? name : QString());
        button->setObjectName(name);
        button->setAccessibleName(name);
        button->setAutoDefault(false);
        if (!icon.isEmpty()) {
            button->setIcon(themedIcon(icon));
            button->setToolTip(name);
        }
        connect(button, &QPushButton::clicked, this, press);
        buttons->addWidget(button);
        return button;
    };
    addButton(Tr::tr("Add Type"), {}, [this] { goTo({m_draft.addType("thing")}, true); });
    m_needType = {
        addButton(Tr::tr("Add Field"), {}, [this] { goTo({m_place.type, m_draft.addField(m_place.type)}, true); }),
        addButton(Tr::tr("Remove"), "remove", [this] { remove(); }),
        addButton(Tr::tr("Move Up"), "up", [this] { shift(-1); }),
        addButton(Tr::tr("Move Down"), "down", [this] { shift(1); })};
    auto *layout = new QGridLayout;
    layout->addWidget(m_tree, 0, 0);
    layout->addLayout(buttons, 1, 0);
    layout->addWidget(m_panel, 0, 1, 2, 1);
    layout->setColumnStretch(1, 1);
    layout->setColumnMinimumWidth(1, 340);
    layout->setRowMinimumHeight(0, 380);

    const std::vector<ObjectType> &types = m_draft.legend.types;
    const ObjectType *first = m_draft.legend.type(type);
    goTo({first != nullptr ? static_cast<int>(first - types.data()) : type.isEmpty() ? 0 : m_draft.addType(type)});
    return runDialog(*this, Tr::tr("Object Types"), layout, Tr::tr("Apply"));
}

/// In a field, Enter only ends the typing.
void TypeEditor::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || !m_panel->isAncestorOf(focusWidget()))
        QDialog::keyPressEvent(event);
}

Properties TypeEditor::properties()
{
    if (m_place.type < 0)
        return {Property::note(Tr::tr("A type says what its objects hold, such as a sign's text or the door that a "
                                      "switch opens. Add one to begin."))};
    Properties rows =
        m_place.field < 0 ? m_draft.typeProperties(m_place.type) : m_draft.fieldProperties(m_place.type, m_place.field);
    rows[1].wantsFocus = std::exchange(m_nameWantsFocus, false);
    return rows;
}

void TypeEditor::showTree()
{
    const QSignalBlocker quiet(m_tree);
    const std::vector<ObjectType> &types = m_draft.legend.types;
    // Rows are reused, since a click on one is what ends the typing of a name.
    const auto fitRows = [](QTreeWidgetItem &parent, size_t count) {
        while (std::cmp_greater(parent.childCount(), count))
            delete parent.child(parent.childCount() - 1);
        while (std::cmp_less(parent.childCount(), count))
            parent.addChild(new QTreeWidgetItem);
    };
    QFont bold = font();
    bold.setBold(true);
    fitRows(*m_tree->invisibleRootItem(), types.size());
    for (int type = 0; type < std::ssize(types); ++type) {
        QTreeWidgetItem &row = *m_tree->topLevelItem(type);
        row.setText(0, types[type].name);
        row.setFont(0, bold);
        row.setSizeHint(0, {0, fontMetrics().height() + 8});
        fitRows(row, types[type].fields.size());
        for (int index = 0; index < row.childCount(); ++index) {
            const TypedField &field = types[type].fields[index];
            const QString kind = fieldKindNames()[static_cast<int>(field.kind)];
            row.child(index)->setText(0, QString::fromStdString(field.name));
            row.child(index)->setText(1, field.list ? Tr::tr("%1 (list)").arg(kind) : kind);
            row.child(index)->setForeground(1, mutedColor(palette()));
        }
        row.setExpanded(true);
    }
}

void TypeEditor::goTo(Place place, bool toName)
{
    const std::vector<ObjectType> &types = m_draft.legend.types;
    m_place.type = std::min<int>(place.type, static_cast<int>(types.size()) - 1);
    m_place.field =
        m_place.type < 0 ? -1 : std::min(place.field, static_cast<int>(types[m_place.type].fields.size()) - 1);
    m_nameWantsFocus = toName;
    showTree();
    if (QTreeWidgetItem *type = m_tree->topLevelItem(m_place.type))
        m_tree->setCurrentItem(m_place.field < 0 ? type : type->child(m_place.field));
    for (QPushButton *button : m_needType)
        button->setEnabled(m_place.type >= 0);
    m_panel->refresh();
}

void TypeEditor::remove()
{
    std::vector<ObjectType> &types = m_draft.legend.types;
    if (std::vector<TypedField> &fields = types[m_place.type].fields; m_place.field >= 0)
        fields.erase(fields.begin() + m_place.field);
    else
        types.erase(types.begin() + m_place.type);
    goTo(m_place);
}

void TypeEditor::shift(int direction)
{
    const auto swapIn = [direction](auto &list, int &index) {
        if (index + direction >= 0 && index + direction < std::ssize(list)) {
            std::swap(list[index], list[index + direction]);
            index += direction;
        }
    };
    if (m_place.field >= 0)
        swapIn(m_draft.legend.types[m_place.type].fields, m_place.field);
    else
        swapIn(m_draft.legend.types, m_place.type);
    goTo(m_place);
}

} // namespace tw
