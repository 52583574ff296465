#include "ui/fields/type_draft.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/legend/color_key.h"
#include "ui/art/frame_picker.h"
#include "ui/common/dialogs.h"
#include "ui/document/jobs.h"
#include "ui/fields/field_properties.h"
#include "ui/legend/play_properties.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>

#include <algorithm>

namespace tw {
namespace {

QString numberedUntilFree(const QString &name, const std::function<bool(const QString &)> &isTaken)
{
    QString free = name;
    for (int number = 2; isTaken(free); ++number)
        free = name + QString::number(number);
    return free;
}

Json jsonOfBound(std::optional<double> bound)
{
    return bound ? numberJson(*bound) : Json();
}

/// Drops what a field of its kind has no use for.
void fitFieldToKind(TypedField &field)
{
    if (field.kind != FieldKind::Int && field.kind != FieldKind::Float)
        field.min = field.max = std::nullopt;
    if (field.kind != FieldKind::Ref)
        field.to.clear();
    if (field.kind != FieldKind::Enum)
        field.values = Json::array();
    else if (field.values.empty())
        field.values.push_back("first");
    if (field.defaultValue && !field.allows(*field.defaultValue))
        field.defaultValue.reset();
}

} // namespace

QStringList fieldKindNames()
{
    return {Tr::tr("Yes or no"),     Tr::tr("Whole number"), Tr::tr("Number"),           Tr::tr("Text"),
            Tr::tr("Several lines"), Tr::tr("Choice"),       Tr::tr("Colour"),           Tr::tr("File"),
            Tr::tr("Point"),         Tr::tr("Points"),       Tr::tr("Link to an object")};
}

int TypeDraft::addType(const QString &name)
{
    ObjectType added;
    added.name = numberedUntilFree(name, [this](const QString &each) { return legend.type(each) != nullptr; });
    legend.types.push_back(added);
    return static_cast<int>(legend.types.size()) - 1;
}

int TypeDraft::addField(int type)
{
    ObjectType &owner = legend.types[type];
    const auto isTaken = [&owner](const QString &each) { return owner.field(each.toStdString()) != nullptr; };
    owner.fields.push_back({.name = numberedUntilFree("field", isTaken).toStdString()});
    return static_cast<int>(owner.fields.size()) - 1;
}

void TypeDraft::applyTo(Legend &current) const
{
    for (const TypeRename &each : renames)
        each.applyTo(current);
    current.types = legend.types;
}

void TypeDraft::rename(const TypeRename &rename)
{
    rename.applyTo(legend);
    renames.push_back(rename);
    changed();
}

QString TypeDraft::renameType(int type, const QString &name)
{
    if (name == legend.types[type].name)
        return {};
    if (name.isEmpty())
        return Tr::tr("a type needs a name");
    if (legend.type(name) != nullptr)
        return Tr::tr("there is already a type called \"%1\"").arg(name);
    rename(TypeRename::ofType(legend.types[type].name, name));
    return {};
}

QString TypeDraft::renameField(int type, int field, const QString &name)
{
    const ObjectType &owner = legend.types[type];
    const std::string wanted = name.toStdString();
    if (wanted == owner.fields[field].name)
        return {};
    if (wanted.empty() || (owner.name != levelTypeName && m_isReserved(wanted)))
        return Tr::tr("\"%1\" cannot be the name of a field").arg(name);
    if (owner.field(wanted) != nullptr)
        return Tr::tr("there is already a field called \"%1\"").arg(name);
    rename(TypeRename::ofField(owner.name, owner.fields[field].name, wanted));
    return {};
}

/// Past the last value it adds one, and an empty text removes one.
QString TypeDraft::setEnumValue(int type, int field, size_t index, const QString &text)
{
    const TypedField &typed = legend.types[type].fields[field];
    const Json value = text.toStdString();
    const bool isNew = index >= typed.values.size();
    if (isNew ? text.isEmpty() : displayText(typed.values[index]) == text)
        return {};
    if (std::find(typed.values.begin(), typed.values.end(), value) != typed.values.end())
        return Tr::tr("there is already a value called \"%1\"").arg(text);
    if (text.isEmpty() && typed.values.size() == 1)
        return Tr::tr("a choice needs at least one value");
    if (isNew)
        editField(type, field, [&value](TypedField &edited) { edited.values.push_back(value); });
    else if (text.isEmpty())
        editField(type, field, [index](TypedField &edited) { edited.values.erase(index); });
    else
        rename(TypeRename::ofValue(legend.types[type].name, typed.name, typed.values[index], value));
    return {};
}

void TypeDraft::editType(int type, const std::function<void(ObjectType &)> &change)
{
    change(legend.types[type]);
    changed();
}

void TypeDraft::editField(int type, int field, const std::function<void(TypedField &)> &change)
{
    change(legend.types[type].fields[field]);
    fitFieldToKind(legend.types[type].fields[field]);
    changed();
}

void TypeDraft::pickFrame(int type)
{
    const QString path = legend.artPath(legend.types[type]);
    const std::optional<QRect> before = legend.types[type].frame;
    QWidget *window = QApplication::activeWindow();
    const Result<QImage> sheet =
        m_jobs.wait(Tr::tr("Reading %1").arg(QFileInfo(path).fileName()), [&path] { return readPicture(path); });
    if (!sheet) {
        QMessageBox box(QMessageBox::Warning, Tr::tr("Pick Frame"), sheet.error().toString(), QMessageBox::Ok, window);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    } else if (const auto frame =
                   askFrame(window, *sheet, before ? before->size() : m_cell, before.value_or(QRect()))) {
        editType(type, [&frame](ObjectType &edited) { edited.frame = frame; });
    }
}

void TypeDraft::addArtRows(Properties &rows, int type)
{
    const ObjectType &shown = legend.types[type];
    const auto setArt = [this, type](const QString &path) {
        editType(type, [&](ObjectType &edited) {
            static_cast<EntryArt &>(edited) = {
                .art = path.isEmpty() || legend.path.isEmpty() ? path : relativeTo(legend.path, path)};
        });
    };
    rows.push_back(
        Property::path(Tr::tr("Art"), legend.artPath(shown), {fileFilter(Tr::tr("All files"), {"*"})}, setArt));
    if (shown.art.isEmpty())
        return;
    if (const std::optional<QRect> &frame = shown.frame) {
        rows.push_back(
            Property::readOnly(
                Tr::tr("Frame"),
                Tr::tr("%1x%2 at (%3, %4)").arg(frame->width()).arg(frame->height()).arg(frame->x()).arg(frame->y()))
                .withButton("close", Tr::tr("Use Whole Image"),
                            [this, type] { editType(type, [](ObjectType &edited) { edited.frame.reset(); }); }));
    }
    if (hasPictureExtension(shown.art))
        rows.push_back(Property::button(Tr::tr("Pick Frame…"), [this, type] { pickFrame(type); }));
    rows.push_back(Property::choice(
        Tr::tr("Anchor"), static_cast<int>(shown.anchor),
        {Tr::tr("Centre"), Tr::tr("Bottom"), Tr::tr("Bottom left"), Tr::tr("Top left")}, [this, type](int anchor) {
            editType(type, [anchor](ObjectType &edited) { edited.anchor = static_cast<ArtAnchor>(anchor); });
        }));
}

Properties TypeDraft::typeProperties(int type)
{
    const ObjectType &shown = legend.types[type];
    Properties rows{Property::heading(Tr::tr("Type")),
                    Property::checkedText(Tr::tr("Name"), shown.name, [this, type](const QString &name) {
                        return renameType(type, name.trimmed());
                    })};
    if (shown.name == levelTypeName) {
        rows.push_back(Property::note(Tr::tr("This type describes the properties of a level as a whole.")));
        return rows;
    }
    const auto setColor = [this, type](const Json &value) {
        const std::optional<ColorKey> key = value.is_null() ? std::nullopt : ColorKey::parse(displayText(value));
        editType(type, [&key](ObjectType &edited) { edited.color = key ? std::optional(key->color()) : std::nullopt; });
    };
    rows.push_back(typedProperty(Tr::tr("Marker colour"), {.kind = FieldKind::Color},
                                 {shown.color ? Json(colorText(*shown.color).toStdString()) : Json()}, {}, setColor)
                       .withBlank(Tr::tr("Automatic")));
    addArtRows(rows, type);
    const QSizeF size = shown.size.value_or(QSizeF(1, 1));
    const auto addSide = [&](const QString &label, double side, void (QSizeF::*setSide)(qreal)) {
        const TypedField number{.kind = FieldKind::Float, .min = 0.01, .max = 10'000};
        const auto set = [this, type, setSide](const Json &value) {
            editType(type, [&](ObjectType &edited) {
                QSizeF wanted = edited.size.value_or(QSizeF(1, 1));
                (wanted.*setSide)(value.is_null() ? 1 : value.get<double>());
                edited.size = wanted == QSizeF(1, 1) ? std::nullopt : std::optional(wanted);
            });
        };
        rows.push_back(
            typedProperty(label, number, {numberJson(side)}, {}, set).withTip(Tr::tr("Of a new object, in cells")));
    };
    addSide(Tr::tr("Width"), size.width(), &QSizeF::setWidth);
    addSide(Tr::tr("Height"), size.height(), &QSizeF::setHeight);
    const Properties role = roleProperties(shown.role, [this, type](const PlayRole &chosen) {
        editType(type, [&chosen](ObjectType &edited) { edited.role = chosen; });
    });
    rows.insert(rows.end(), role.begin(), role.end());
    const auto setScene = [this, type](const QString &scene) {
        editType(type, [&scene](ObjectType &edited) { edited.scene = scene.trimmed(); });
    };
    rows.push_back(Property::text(Tr::tr("Godot scene"), shown.scene, setScene).withBlank(Tr::tr("None")));
    return rows;
}

void TypeDraft::addKindRows(Properties &rows, int type, int field)
{
    const TypedField &shown = legend.types[type].fields[field];
    const auto addBound = [&](const QString &label, std::optional<double> TypedField::*bound, const TypedField &range) {
        rows.push_back(typedProperty(label, range, {jsonOfBound(shown.*bound)}, {}, [=, this](const Json &value) {
            editField(type, field, [&](TypedField &edited) {
                edited.*bound = value.is_null() ? std::nullopt : std::optional(value.get<double>());
            });
        }));
    };
    if (shown.kind == FieldKind::Int || shown.kind == FieldKind::Float) {
        addBound(Tr::tr("Least"), &TypedField::min, {.kind = shown.kind, .max = shown.max});
        addBound(Tr::tr("Most"), &TypedField::max, {.kind = shown.kind, .min = shown.min});
    }
    for (size_t index = 0; shown.kind == FieldKind::Enum && index <= shown.values.size(); ++index) {
        const bool isNew = index == shown.values.size();
        const auto set = [=, this](const QString &text) { return setEnumValue(type, field, index, text.trimmed()); };
        rows.push_back(
            isNew ? Property::checkedText(Tr::tr("Add value"), {}, set)
                  : Property::checkedText(Tr::tr("Value %1").arg(index + 1), displayText(shown.values[index]), set)
                        .withButton("close", Tr::tr("Remove value %1").arg(index + 1), [set] { set({}); }));
    }
    if (shown.kind == FieldKind::Ref) {
        QStringList names;
        for (const ObjectType &each : legend.types)
            names << each.name;
        const auto setTargets = [=, this](const QString &text) {
            QStringList targets;
            for (const QString &name : text.split(','))
                targets << name.trimmed();
            targets.removeAll(QString());
            editField(type, field, [&targets](TypedField &edited) { edited.to = targets; });
        };
        rows.push_back(Property::text(Tr::tr("Leads to"), shown.to.join(", "), setTargets)
                           .withBlank(Tr::tr("Any type"))
                           .withCompletions(names));
    }
}

Properties TypeDraft::fieldProperties(int type, int field)
{
    const TypedField &shown = legend.types[type].fields[field];
    const auto flag = [&](const QString &label, bool TypedField::*member) {
        return Property::flag(label, shown.*member, [=, this](bool on) {
            editField(type, field, [&](TypedField &edited) { edited.*member = on; });
        });
    };
    Properties rows{
        Property::heading(Tr::tr("Field of %1").arg(legend.types[type].name)),
        Property::checkedText(Tr::tr("Name"), QString::fromStdString(shown.name),
                              [=, this](const QString &name) { return renameField(type, field, name.trimmed()); }),
        Property::choice(Tr::tr("Holds"), static_cast<int>(shown.kind), fieldKindNames(), [=, this](int kind) {
            editField(type, field, [kind](TypedField &edited) { edited.kind = static_cast<FieldKind>(kind); });
        })};
    addKindRows(rows, type, field);
    rows.push_back(flag(Tr::tr("A list"), &TypedField::list));
    rows.push_back(flag(Tr::tr("Required"), &TypedField::required));
    if (shown.kind == FieldKind::Ref)
        return rows;
    TypedField bare = shown;
    bare.defaultValue.reset();
    bare.required = false;
    const auto setDefault = [=, this](const Json &value) {
        editField(type, field, [&value](TypedField &edited) {
            edited.defaultValue.reset();
            if (!value.is_null())
                edited.defaultValue.emplace(value);
        });
    };
    rows.push_back(
        typedProperty(Tr::tr("Default"), bare, {shown.defaultValue.value_or(Json())}, legend.path, setDefault));
    return rows;
}

} // namespace tw
