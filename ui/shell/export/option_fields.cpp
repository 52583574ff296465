#include "ui/shell/export/option_fields.h"

#include "core/base/tr.h"
#include "ui/common/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

#include <cmath>

namespace tw {
namespace {

QString typedFormOf(const Json &value)
{
    if (!value.is_array())
        return value.is_null() ? QString() : displayText(value);
    QStringList parts;
    for (const Json &part : value)
        parts << displayText(part);
    return parts.join(',');
}

/// What is no number stays text, so that the option can say what it expected.
Json valueOfTyped(const ExportOption &row, const QString &text)
{
    using enum ExportOption::Kind;
    if (text.isEmpty())
        return {};
    bool isNumber = false;
    const double number = QString(text).replace(',', row.kind == Number ? '.' : ',').toDouble(&isNumber);
    const bool takesNumber = row.kind == Whole || row.kind == Number || row.placeholder.startsWith('N');
    return takesNumber && isNumber && std::isfinite(number) ? numberJson(number) : Json(text.toStdString());
}

} // namespace

OptionFields::OptionFields(QWidget *parent) : QWidget(parent), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
}

void OptionFields::setRows(const ExportOptionRows &rows, const Json &keys)
{
    while (m_form->rowCount() > 0)
        m_form->removeRow(0);
    m_rows = rows;
    m_keys = Json::object();
    for (const auto &[key, value] : keys.items())
        m_keys[QString::fromStdString(key).toLower().toStdString()] = value;
    for (const ExportOption *row : rows) {
        if (row->kind == ExportOption::Kind::Flag) {
            addFlag(*row);
        } else if (row->kind == ExportOption::Kind::Switch) {
            addChoice(*row, {Tr::tr("Yes"), Tr::tr("No")}, Json::array({true, false}));
        } else if (row->kind == ExportOption::Kind::Choice) {
            Json values = Json::array();
            for (const QString &choice : row->choices)
                values.push_back(choice.toStdString());
            addChoice(*row, row->choices, values);
        } else {
            addText(*row);
        }
    }
}

Json OptionFields::keys() const
{
    Json shown = Json::object();
    for (const ExportOption *row : m_rows) {
        if (const Json value = valueOf(*row); !value.is_null())
            shown[row->key.toStdString()] = value;
    }
    return shown;
}

void OptionFields::addFlag(const ExportOption &row)
{
    auto *box = new QCheckBox(row.label);
    box->setChecked(valueOf(row) == true);
    connect(box, &QCheckBox::toggled, this, [this, &row](bool on) { store(row, on ? Json(true) : Json()); });
    addField(row, {}, box);
}

void OptionFields::addChoice(const ExportOption &row, const QStringList &names, const Json &values)
{
    auto *box = new QComboBox;
    box->addItem(Tr::tr("Default"));
    for (int index = 0; index < names.size(); ++index) {
        box->addItem(capitalized(names[index]));
        if (displayText(values[index]) == displayText(valueOf(row)).toLower())
            box->setCurrentIndex(index + 1);
    }
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, &row, values](int index) { store(row, index > 0 ? values[index - 1] : Json()); });
    addField(row, row.label, box);
}

void OptionFields::addText(const ExportOption &row)
{
    auto *field = new QLineEdit(typedFormOf(valueOf(row)));
    field->setPlaceholderText(row.kind == ExportOption::Kind::Names ? Tr::tr("All; or a, b") : Tr::tr("Default"));
    connect(field, &QLineEdit::textChanged, this,
            [this, &row](const QString &text) { store(row, valueOfTyped(row, text.trimmed())); });
    addField(row, row.label, field);
}

void OptionFields::addField(const ExportOption &row, const QString &label, QWidget *field)
{
    field->setObjectName(row.key);
    field->setAccessibleName(row.label);
    field->setToolTip(plainToolTip(row.help));
    if (label.isEmpty())
        m_form->addRow(field);
    else
        m_form->addRow(label, field);
}

Json OptionFields::valueOf(const ExportOption &row) const
{
    return m_keys.value(row.key.toStdString(), Json());
}

void OptionFields::store(const ExportOption &row, const Json &value)
{
    m_keys[row.key.toStdString()] = value;
    emit edited();
}

} // namespace tw
