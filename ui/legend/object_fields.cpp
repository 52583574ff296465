#include "ui/legend/object_fields.h"

#include "core/base/json/json_writer.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QTimer>
#include <QToolButton>

namespace tw {
namespace {

/// In the order of the type menu.
enum class FieldType { Text, Number, Flag, Any };

FieldType typeOfField(const Json &value)
{
    if (value.is_string())
        return FieldType::Text;
    if (value.is_number())
        return FieldType::Number;
    return value.is_boolean() ? FieldType::Flag : FieldType::Any;
}

/// Parsed as deep as a legend file holds it, so that what is accepted here can be read back.
std::optional<Json> parsedField(const QString &text)
{
    const Result<JsonFile> alone = parseJson(text, {});
    return alone && parseJson("[[[[" + text + "\n]]]]", {}) ? std::optional(alone->root) : std::nullopt;
}

std::optional<Json> fieldOfType(const QString &text, FieldType type)
{
    if (type == FieldType::Text)
        return Json(text.toStdString());
    const std::optional<Json> value = parsedField(type == FieldType::Flag ? text.toLower() : text);
    return value && (type == FieldType::Any || typeOfField(*value) == type) ? value : std::nullopt;
}

/// What a field becomes when its type changes and its text does not fit.
Json blankField(FieldType type)
{
    if (type == FieldType::Any)
        return Json::array();
    return type == FieldType::Flag ? Json(false) : Json(0);
}

QLineEdit *fieldEdit(const QString &name, const QString &description)
{
    auto *edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setAccessibleName(description);
    edit->setPlaceholderText(description);
    edit->setMaxLength(limits::textBytes);
    edit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return edit;
}

} // namespace

ObjectFields::ObjectFields(LegendControls &controls) : m_controls(controls), m_refusal(plainLabel({}))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(2, 4);
    const int count = static_cast<int>(controls.chosen()->object->size());
    for (int index = 0; index < count; ++index) {
        const Row row{fieldEdit(QString("fieldName%1").arg(index), Tr::tr("Name")), new QComboBox,
                      fieldEdit(QString("fieldValue%1").arg(index), Tr::tr("Value"))};
        row.type->setObjectName(QString("fieldType%1").arg(index));
        row.type->setAccessibleName(Tr::tr("Type"));
        row.type->addItems({Tr::tr("Text"), Tr::tr("Number"), Tr::tr("Bool"), "JSON"});
        auto *remove = new QToolButton;
        remove->setIcon(themedIcon("close"));
        remove->setText(Tr::tr("Remove Field"));
        remove->setToolTip(remove->text());
        remove->setAutoRaise(true);
        remove->setIconSize({12, 12});
        int column = 0;
        for (QWidget *part : std::initializer_list<QWidget *>{row.name, row.type, row.value, remove})
            grid->addWidget(part, index, column++);
        m_rows.push_back(row);

        for (QLineEdit *edit : {row.name, row.value})
            connect(edit, &QLineEdit::editingFinished, this, [this, edit, index] {
                if (edit->isModified())
                    commit(index, false);
            });
        connect(row.type, &QComboBox::activated, this, [this, index] { commit(index, true); });
        connect(remove, &QToolButton::clicked, this, [this, index] {
            m_controls.editChosen(Tr::tr("Remove Field"), [index](LegendEntry &entry) {
                if (entry.object && index < std::ssize(*entry.object))
                    entry.object->erase(std::next(entry.object->begin(), index));
            });
        });
    }
    QPalette colors = m_refusal->palette();
    colors.setColor(QPalette::WindowText, errorColor(colors));
    m_refusal->setPalette(colors);
    grid->addWidget(m_refusal, count, 0, 1, 4);
    connect(&controls, &LegendControls::changed, this, &ObjectFields::mirror);
    mirror();
    // Later, since the panel first hands the focus back to the button.
    if (std::exchange(controls.newFieldWantsFocus, false) && count > 0)
        QTimer::singleShot(0, this, [name = m_rows.back().name] {
            name->setFocus();
            name->selectAll();
        });
}

void ObjectFields::mirror()
{
    refuse({});
    const LegendEntry *entry = m_controls.chosen();
    if (entry == nullptr || !entry->object || entry->object->size() != m_rows.size())
        return;
    auto row = m_rows.begin();
    for (const auto &[name, value] : entry->object->items()) {
        row->name->setText(QString::fromStdString(name));
        row->type->setCurrentIndex(static_cast<int>(typeOfField(value)));
        row->value->setText(displayText(value));
        row->name->setCursorPosition(0);
        row->value->setCursorPosition(0);
        ++row;
    }
}

void ObjectFields::refuse(const QString &cause)
{
    m_refusal->setText(cause);
    m_refusal->setVisible(!cause.isEmpty());
}

void ObjectFields::commit(size_t index, bool typeChanged)
{
    const LegendEntry *chosen = m_controls.chosen();
    if (chosen == nullptr || !chosen->object || chosen->object->size() != m_rows.size())
        return;
    const Row &row = m_rows[index];
    const auto type = static_cast<FieldType>(row.type->currentIndex());
    const std::optional<Json> value = fieldOfType(row.value->text(), type);
    if (!value && !typeChanged) {
        const QStringList expected{{},
                                   Tr::tr("Enter a number, such as 3 or 1.5."),
                                   Tr::tr("Enter true or false."),
                                   Tr::tr("Enter JSON, such as [1, 2].")};
        refuse(expected[static_cast<int>(type)]);
        return;
    }
    Json object = Json::object();
    for (const auto &[name, old] : chosen->object->items()) {
        const bool isEdited = object.size() == index;
        const std::string newName = isEdited ? row.name->text().toStdString() : name;
        if (newName.empty() || object.contains(newName)) {
            refuse(Tr::tr("Each field needs a name of its own."));
            return;
        }
        object[newName] = isEdited ? value.value_or(blankField(type)) : old;
    }
    m_controls.editChosen(Tr::tr("Edit Object"), [&](LegendEntry &entry) { entry.object = object; });
    mirror();
}

Json typedValue(const QString &text)
{
    return parsedField(text).value_or(Json(text.toStdString()));
}

QString valueForTyping(const Json &value)
{
    const QString plain = displayText(value);
    return !plain.trimmed().isEmpty() && typedValue(plain) == value ? plain : QString::fromStdString(toJsonText(value));
}

} // namespace tw
