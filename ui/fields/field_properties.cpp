#include "ui/fields/field_properties.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/legend/color_key.h"
#include "core/legend/field_text.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/legend/object_fields.h"

#include <QApplication>
#include <QColorDialog>

#include <algorithm>

namespace tw {
namespace {

using SetValue = std::function<void(const Json &)>;

bool areMixed(const std::vector<Json> &values)
{
    return std::ranges::any_of(values, [&values](const Json &value) { return value != values.front(); });
}

QString unsetText(const TypedField &field)
{
    if (field.defaultValue)
        return Tr::tr("%1 (default)").arg(fieldText(field, *field.defaultValue).simplified());
    return field.required ? Tr::tr("Required") : Tr::tr("Not set");
}

Property choiceOfValues(const QString &label, const TypedField &field, const std::vector<Json> &values,
                        const SetValue &set)
{
    const Json options = field.kind == FieldKind::Bool ? Json::array({true, false}) : field.values;
    QStringList items{unsetText(field)};
    int chosen = values.front().is_null() ? 0 : -1;
    for (const Json &option : options) {
        chosen = option == values.front() ? static_cast<int>(items.size()) : chosen;
        items << displayText(option);
    }
    return Property::choice(label, areMixed(values) ? -1 : chosen, items,
                            [options, set](int item) { set(item > 0 ? options[item - 1] : Json()); });
}

/// What the field becomes when one more item is chosen for it.
Json withItem(const TypedField &field, Json value, const Json &item)
{
    if (!field.list)
        return item;
    if (!value.is_array())
        value = Json::array();
    value.push_back(item);
    return value;
}

Property withChooser(const Property &row, const TypedField &field, const Json &value, const QString &file,
                     const SetValue &set)
{
    if (field.kind == FieldKind::File) {
        return row.withButton("open", Tr::tr("Choose…"), [=] {
            const QString path =
                askOpenPath(QApplication::activeWindow(), row.label, {fileFilter(Tr::tr("All files"), {"*"})}, file);
            if (!path.isEmpty())
                set(withItem(field, value, (file.isEmpty() ? path : relativeTo(file, path)).toStdString()));
        });
    }
    if (field.kind != FieldKind::Color)
        return row;
    return row.withButton("picker", Tr::tr("Choose…"), [=] {
        const QRgb shown = ColorKey::parse(row.value.toString()).value_or(ColorKey::ofColor(0xFFFFFFFF)).color();
        const QColor color = QColorDialog::getColor(QColor::fromRgba(shown), QApplication::activeWindow(), row.label,
                                                    QColorDialog::ShowAlphaChannel);
        if (color.isValid())
            set(withItem(field, value, colorText(color.rgba()).toStdString()));
    });
}

std::vector<Json> valuesOfField(const FieldOwners &owners, const std::string &name)
{
    std::vector<Json> values;
    values.reserve(owners.fields.size());
    for (const Json &fields : owners.fields)
        values.push_back(fields.value(name, Json()));
    return values;
}

SetValue setterOfField(const FieldOwners &owners, const std::string &name)
{
    return [edit = owners.edit, name](const Json &value) {
        edit(Tr::tr("Change %1").arg(QString::fromStdString(name)), [&](Json &fields) {
            if (value.is_null())
                fields.erase(name);
            else
                fields[name] = value;
        });
    };
}

Property describedFieldRow(const FieldOwners &owners, const TypedField &field)
{
    Property row = typedProperty(QString::fromStdString(field.name), field, valuesOfField(owners, field.name),
                                 owners.file, setterOfField(owners, field.name));
    const bool isRef = field.kind == FieldKind::Ref;
    if (!owners.pick || (!isRef && field.kind != FieldKind::Point && field.kind != FieldKind::Points))
        return row;
    return row.withButton(isRef ? "link" : "marker",
                          (isRef ? Tr::tr("Click the target of %1") : Tr::tr("Click the points of %1")).arg(row.label),
                          [pick = owners.pick, field] { pick(field); });
}

Property freeFieldRow(const FieldOwners &owners, const std::string &name)
{
    const std::vector<Json> values = valuesOfField(owners, name);
    const bool isBlank = areMixed(values) || displayText(values.front()).isEmpty();
    const SetValue set = setterOfField(owners, name);
    const QString label = QString::fromStdString(name);
    return Property::text(label, isBlank ? QString() : valueForTyping(values.front()),
                          [set](const QString &text) { set(typedValue(text)); })
        .withBlank(areMixed(values) ? Tr::tr("Mixed") : QString())
        .withButton("close", Tr::tr("Remove %1").arg(label), [set] { set(Json()); });
}

Property newFieldRow(const FieldOwners &owners)
{
    const auto add = [edit = owners.edit, isReserved = owners.isReserved, focus = owners.focus,
                      type = owners.type](const QString &typed) -> QString {
        const std::string name = typed.trimmed().toStdString();
        if (name.empty())
            return {};
        if (isReserved && isReserved(name))
            return Tr::tr("\"%1\" cannot be the name of a field").arg(typed.trimmed());
        if (focus)
            *focus = typed.trimmed();
        if (!type || type->field(name) == nullptr)
            edit(Tr::tr("Add Field"), [&name](Json &fields) { fields.emplace(name, ""); });
        return {};
    };
    return Property::checkedText(Tr::tr("Add field"), {}, add).withBlank(Tr::tr("Its name"));
}

} // namespace

Property typedProperty(const QString &label, const TypedField &field, const std::vector<Json> &values,
                       const QString &file, const std::function<void(const Json &)> &set)
{
    const Json &value = values.front();
    const bool mixed = areMixed(values);
    if (field.kind == FieldKind::Bool && !field.list && !mixed && field.defaultValue) {
        const Json &shown = value.is_null() ? *field.defaultValue : value;
        if (shown.is_boolean())
            return Property::flag(label, shown.get<bool>(), [set](bool on) { set(on); });
    }
    if ((field.kind == FieldKind::Bool || field.kind == FieldKind::Enum) && !field.list)
        return choiceOfValues(label, field, values, set);
    const auto type = [field, set](const QString &text) -> QString {
        const std::optional<Json> parsed =
            text.isEmpty() ? std::optional<Json>(std::in_place) : parseFieldText(field, text);
        if (!parsed)
            return expectedFieldText(field);
        set(*parsed);
        return {};
    };
    Property row = Property::checkedText(label, mixed || value.is_null() ? QString() : fieldText(field, value), type)
                       .withBlank(mixed ? Tr::tr("Mixed") : unsetText(field));
    if (field.list || field.kind == FieldKind::Text)
        row.kind = Property::Kind::Lines;
    if (field.list ||
        (field.kind != FieldKind::String && field.kind != FieldKind::Text && field.kind != FieldKind::File))
        row.tip = capitalized(expectedFieldText(field));
    return withChooser(row, field, mixed ? Json() : value, file, set);
}

Properties fieldProperties(const FieldOwners &owners)
{
    Properties rows;
    std::vector<std::string> names;
    for (const TypedField &field : owners.type ? owners.type->fields : std::vector<TypedField>()) {
        names.push_back(field.name);
        rows.push_back(describedFieldRow(owners, field));
    }
    for (const Json &fields : owners.fields) {
        for (const auto &field : fields.items()) {
            if (std::ranges::count(names, field.key()) == 0)
                rows.push_back(freeFieldRow(owners, names.emplace_back(field.key())));
        }
    }
    const QString focus = owners.focus ? std::exchange(*owners.focus, {}) : QString();
    for (Property &row : rows)
        row.wantsFocus = row.label == focus;
    rows.push_back(newFieldRow(owners));
    return rows;
}

} // namespace tw
