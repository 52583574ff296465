#include "ui/panels/property_panel.h"

#include "ui/common/labels.h"
#include "ui/common/out_of_memory.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QGridLayout>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>

namespace tw {
namespace {

bool needsSameWidget(const Property &first, const Property &second)
{
    return first.kind == second.kind && first.label == second.label && first.options == second.options &&
           first.side.icon == second.side.icon &&
           (first.kind != Property::Kind::Integer || first.blank == second.blank) &&
           (first.kind != Property::Kind::Custom || first.value == second.value);
}

QString fieldName(const Property &property)
{
    return property.kind == Property::Kind::Button ? property.value.toString() : property.label;
}

QLabel *refusalLabel(QWidget *form)
{
    QLabel *label = plainLabel({}, form);
    QPalette colors = label->palette();
    colors.setColor(QPalette::WindowText, errorColor(colors));
    label->setPalette(colors);
    label->hide();
    return label;
}

} // namespace

PropertyPanel::PropertyPanel(std::function<Properties()> provide, QWidget *parent)
    : QScrollArea(parent), m_provide(std::move(provide))
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pending.setSingleShot(true);
    connect(&m_pending, &QTimer::timeout, this, &PropertyPanel::mirror);
    refresh();
}

void PropertyPanel::refresh()
{
    m_pending.start(0);
}

void PropertyPanel::mirror()
{
    Properties properties = m_provide();
    if (!std::ranges::equal(properties, m_rows, needsSameWidget, {}, &Row::property))
        rebuild(properties);
    for (size_t i = 0; i < properties.size(); ++i) {
        Row &row = m_rows[i];
        // A refused text stays in its field, to be corrected, until the value behind it changes.
        if (row.property.value != properties[i].value)
            row.refusal->hide();
        row.property = std::move(properties[i]);
        if (row.refusal->isHidden())
            row.field.show(row.property);
        row.field.widget->setEnabled(row.property.enabled);
        row.field.widget->setToolTip(plainToolTip(row.property.tip));
    }
    if (const auto wanted = std::ranges::find_if(m_rows, [](const Row &row) { return row.property.wantsFocus; });
        wanted != m_rows.end()) {
        wanted->field.widget->setFocus(Qt::TabFocusReason);
        ensureWidgetVisible(wanted->field.widget);
    }
}

void PropertyPanel::rebuild(const Properties &properties)
{
    const auto focused = std::ranges::find_if(
        m_rows, [](const Row &row) { return row.field.widget->isAncestorOf(QApplication::focusWidget()); });
    const QString focusedName = focused == m_rows.end() ? QString() : fieldName(focused->property);
    m_rows.clear();
    // The old form may be in the middle of its own signal, behind a dialog.
    if (QWidget *old = takeWidget())
        old->deleteLater();

    auto *form = new QWidget;
    auto *grid = new QGridLayout(form);
    grid->setContentsMargins(8, 6, 8, 6);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(1, 120);
    int line = 0;
    for (const Property &property : properties) {
        const auto edited = [this, form, index = m_rows.size()](const QVariant &value) { edit(form, index, value); };
        const Row &row = m_rows.emplace_back(Row{property, makePropertyField(property, edited), refusalLabel(form)});
        QWidget *field = row.field.widget;
        field->setObjectName(fieldName(property));
        field->setAccessibleName(fieldName(property));
        if (property.label.isEmpty()) {
            grid->addWidget(field, line++, 0, 1, 2);
        } else {
            QLabel *label = plainLabel(property.label);
            label->setWordWrap(label->fontMetrics().horizontalAdvance(property.label) > 130);
            label->setToolTip(plainToolTip(property.tip));
            grid->addWidget(label, line, 0);
            grid->addLayout(withSideButton(form, m_rows.size() - 1), line++, 1);
        }
        grid->addWidget(row.refusal, line++, 0, 1, 2);
    }
    grid->setRowStretch(line, 1);
    setWidget(form);
    if (auto *again = focusedName.isEmpty() ? nullptr : form->findChild<QWidget *>(focusedName))
        again->setFocus();
}

QLayout *PropertyPanel::withSideButton(const QWidget *form, size_t index)
{
    auto *layout = new QHBoxLayout;
    layout->setSpacing(3);
    layout->addWidget(m_rows[index].field.widget, 1);
    if (const Property::Side &side = m_rows[index].property.side; !side.icon.isEmpty()) {
        QToolButton *button = iconButton(side.icon, side.name);
        button->setObjectName(side.name);
        layout->addWidget(button, 0, Qt::AlignTop);
        connect(button, &QToolButton::clicked, this, [this, form, index] {
            // A copy, as in edit().
            if (const auto press = form == widget() ? m_rows[index].property.side.press : nullptr)
                press();
            refresh();
        });
    }
    return layout;
}

void PropertyPanel::edit(const QWidget *form, size_t index, const QVariant &value)
{
    if (form != widget() || index >= m_rows.size())
        return;
    // A copy, since the setter may open a dialog during which the rows are replaced.
    const auto set = m_rows[index].property.set;
    QString refusal;
    runWithinMemory([&] { refusal = set(value); });
    if (form == widget()) {
        m_rows[index].refusal->setText(capitalized(refusal));
        m_rows[index].refusal->setVisible(!refusal.isEmpty());
    }
    refresh();
}

} // namespace tw
