#include "ui/panels/property_fields.h"

#include "core/base/tr.h"
#include "ui/common/dialogs.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QCompleter>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>
#include <QWheelEvent>

namespace tw {
namespace {

using Edited = std::function<void(const QVariant &)>;

/// Scrolling the panel must not change the values that pass under the pointer.
template <typename Widget>
class WheelShy : public Widget {
public:
    WheelShy()
    {
        this->setFocusPolicy(Qt::StrongFocus);
        this->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void wheelEvent(QWheelEvent *event) override
    {
        if (this->hasFocus())
            Widget::wheelEvent(event);
        else
            event->ignore();
    }
};

QWidget *sideBySide(std::initializer_list<QWidget *> parts)
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (QWidget *part : parts)
        layout->addWidget(part);
    row->setFocusProxy(*parts.begin());
    return row;
}

PropertyField labelField(Property::Kind kind)
{
    QLabel *label = kind == Property::Kind::Note ? hintLabel({}) : plainLabel({});
    label->setSizePolicy(QSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred));
    label->setWordWrap(true);
    if (kind == Property::Kind::Heading) {
        QFont bold = label->font();
        bold.setBold(true);
        label->setFont(bold);
        label->setContentsMargins(0, 4, 0, 0);
    }
    return {label, [label](const Property &now) { label->setText(now.value.toString()); }};
}

PropertyField textField(const Property &property, const Edited &edited)
{
    auto *edit = new WheelShy<QLineEdit>;
    edit->setMaxLength(std::numeric_limits<int>::max());
    if (!property.options.isEmpty()) {
        edit->setCompleter(new QCompleter(property.options, edit));
        edit->completer()->setCaseSensitivity(Qt::CaseInsensitive);
        edit->completer()->setFilterMode(Qt::MatchContains);
    }
    QObject::connect(edit, &QLineEdit::editingFinished, edit, [edit, edited] {
        if (edit->isModified()) {
            edit->setModified(false);
            edited(edit->text());
        }
    });
    return {edit, [edit](const Property &now) {
                edit->setPlaceholderText(now.blank);
                if (!edit->isModified() && edit->text() != now.value.toString()) {
                    edit->setText(now.value.toString());
                    edit->setCursorPosition(0);
                }
            }};
}

/// Like a line edit, it gives its text when the user leaves it.
class LinesEdit : public QPlainTextEdit {
public:
    explicit LinesEdit(Edited edited) : m_edited(std::move(edited))
    {
        setTabChangesFocus(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    }

protected:
    void focusInEvent(QFocusEvent *event) override
    {
        QPlainTextEdit::focusInEvent(event);
        if (event->reason() == Qt::TabFocusReason)
            selectAll();
    }

    void focusOutEvent(QFocusEvent *event) override
    {
        QPlainTextEdit::focusOutEvent(event);
        finish();
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (isEnter && event->modifiers().testFlag(Qt::ControlModifier))
            finish();
        else
            QPlainTextEdit::keyPressEvent(event);
    }

private:
    void finish()
    {
        if (document()->isModified()) {
            document()->setModified(false);
            m_edited(exactText(*document()));
        }
    }

    Edited m_edited;
};

PropertyField linesField(const Edited &edited)
{
    auto *edit = new LinesEdit(edited);
    return {edit, [edit](const Property &now) {
                edit->setPlaceholderText(now.blank);
                if (!edit->document()->isModified() && exactText(*edit->document()) != now.value.toString())
                    edit->setPlainText(now.value.toString());
            }};
}

QSpinBox *numberBox()
{
    auto *box = new WheelShy<QSpinBox>;
    box->setKeyboardTracking(false);
    return box;
}

template <typename Control>
void showNumber(Control *control, const Property &property, int value)
{
    const QSignalBlocker quiet(control);
    // Setting what is already there would wipe digits that are being typed.
    if (control->minimum() != property.minimum || control->maximum() != property.maximum)
        control->setRange(property.minimum, property.maximum);
    if (control->value() != value)
        control->setValue(value);
}

PropertyField integerField(const Property &property, const Edited &edited)
{
    QSpinBox *box = numberBox();
    box->setSpecialValueText(property.blank);
    QObject::connect(box, &QSpinBox::valueChanged, box, edited);
    return {box, [box](const Property &now) { showNumber(box, now, now.value.toInt()); }};
}

PropertyField sliderField(const Edited &edited)
{
    auto *slider = new WheelShy<QSlider>;
    slider->setOrientation(Qt::Horizontal);
    QObject::connect(slider, &QSlider::valueChanged, slider, edited);
    return {slider, [slider](const Property &now) { showNumber(slider, now, now.value.toInt()); }};
}

PropertyField pointField(const Property &property, const Edited &edited)
{
    QSpinBox *x = numberBox();
    QSpinBox *y = numberBox();
    x->setAccessibleName(property.label + " x");
    y->setAccessibleName(property.label + " y");
    for (QSpinBox *box : {x, y})
        QObject::connect(box, &QSpinBox::valueChanged, box, [=] { edited(QPoint(x->value(), y->value())); });
    return {sideBySide({x, y}), [x, y](const Property &now) {
                showNumber(x, now, now.value.toPoint().x());
                showNumber(y, now, now.value.toPoint().y());
            }};
}

PropertyField flagField(const Edited &edited)
{
    auto *box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, edited);
    return {box, [box](const Property &now) { box->setChecked(now.value.toBool()); }};
}

PropertyField choiceField(const Property &property, const Edited &edited)
{
    auto *box = new WheelShy<QComboBox>;
    box->setPlaceholderText(property.blank);
    box->addItems(property.options);
    QObject::connect(box, &QComboBox::activated, box, edited);
    return {box, [box](const Property &now) { box->setCurrentIndex(now.value.toInt()); }};
}

PropertyField buttonField(const Edited &edited)
{
    auto *button = new WheelShy<QPushButton>;
    QObject::connect(button, &QPushButton::clicked, button, edited);
    return {button, [button](const Property &now) { button->setText(plainCaption(now.value.toString())); }};
}

PropertyField colorField(const Property &property, const Edited &edited)
{
    auto *button = new WheelShy<QPushButton>;
    auto current = std::make_shared<QColor>();
    QObject::connect(button, &QPushButton::clicked, button, [button, current, edited, title = property.label] {
        const QColor chosen = QColorDialog::getColor(*current, button->window(), title, QColorDialog::ShowAlphaChannel);
        if (chosen.isValid())
            edited(chosen);
    });
    return {button, [button, current](const Property &now) {
                *current = now.value.value<QColor>();
                QPixmap swatch(button->iconSize());
                swatch.fill(*current);
                button->setIcon(swatch);
                const QString alpha = current->alpha() < 255 ? current->name(QColor::HexArgb).sliced(1, 2) : QString();
                button->setText(current->name().sliced(1) + alpha);
            }};
}

/// Letters typed at it are not meant as the window's one-key shortcuts.
class FileNameBox : public WheelShy<QLineEdit> {
protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::ShortcutOverride) {
            const auto &key = static_cast<const QKeyEvent &>(*event);
            if (!key.text().isEmpty() &&
                !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
                event->accept();
                return true;
            }
        }
        return QLineEdit::event(event);
    }
};

PropertyField pathField(const Property &property, const Edited &edited)
{
    auto *name = new FileNameBox;
    name->setReadOnly(true);
    name->setAccessibleName(property.label);
    QToolButton *browse = iconButton("open", Tr::tr("Choose…"));
    QToolButton *clear = iconButton("close", Tr::tr("Clear"));
    auto current = std::make_shared<QString>();
    QObject::connect(browse, &QToolButton::clicked, browse, [browse, current, edited, property] {
        const QString chosen = property.options.isEmpty()
                                   ? askFolder(browse->window(), property.label, *current)
                                   : askOpenPath(browse->window(), property.label, property.options, *current);
        if (!chosen.isEmpty())
            edited(chosen);
    });
    QObject::connect(clear, &QToolButton::clicked, clear, [edited] { edited(QString()); });
    return {sideBySide({name, browse, clear}), [name, clear, current](const Property &now) {
                *current = now.value.toString();
                name->setText(QFileInfo(*current).fileName());
                name->setCursorPosition(0);
                name->setPlaceholderText(now.blank.isEmpty() ? Tr::tr("none") : now.blank);
                name->setToolTip(plainToolTip(*current));
                clear->setVisible(!current->isEmpty());
            }};
}

} // namespace

QToolButton *iconButton(const QString &icon, const QString &name)
{
    auto *button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setAutoRaise(true);
    button->setToolTip(plainToolTip(name));
    button->setAccessibleName(name);
    return button;
}

PropertyField makePropertyField(const Property &property, const Edited &edited)
{
    using enum Property::Kind;
    switch (property.kind) {
    case Text:
        return textField(property, edited);
    case Lines:
        return linesField(edited);
    case Integer:
        return integerField(property, edited);
    case Slider:
        return sliderField(edited);
    case Flag:
        return flagField(edited);
    case Choice:
        return choiceField(property, edited);
    case Point:
        return pointField(property, edited);
    case Color:
        return colorField(property, edited);
    case Path:
        return pathField(property, edited);
    case Button:
        return buttonField(edited);
    case Custom:
        return {property.makeWidget(), [](const Property &) {}};
    case Heading:
    case Note:
    case Label:
        break;
    }
    return labelField(property.kind);
}

} // namespace tw
