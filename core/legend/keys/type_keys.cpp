#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/legend/keys/key_table.h"

namespace tw {
namespace {

QString readEnumValues(TypedField &field, const KeyReader &read)
{
    if (!read.value.is_array() || std::any_of(read.value.begin(), read.value.end(), std::mem_fn(&Json::is_structured)))
        return Tr::tr("\"values\" must be a list of words");
    field.values = read.value;
    return {};
}

QString readRefTargets(TypedField &field, const KeyReader &read)
{
    for (const Json &type : read.value) {
        if (!type.is_string())
            return Tr::tr("\"to\" must be the name of a type, or a list of them");
        field.to << displayText(type);
    }
    return {};
}

KeyValue refTargetsKey(const TypedField &field)
{
    Json types = Json::array();
    for (const QString &type : field.to)
        types.push_back(type.toStdString());
    return keyIf(!types.empty(), types.size() == 1 ? types[0] : types);
}

const KeyTable<TypedField> &fieldKeys()
{
    using Own = TypedField;
    static const KeyTable<Own> keys{
        {"type", 2, [](Own &own, const KeyReader &read) { return read.word(own.kind, fieldKindWords()); },
         [](const Own &own) { return textKey(fieldKindWords()[static_cast<int>(own.kind)]); }},
        {"list", 2, [](Own &own, const KeyReader &read) { return read.flag(own.list); },
         [](const Own &own) { return keyIf(own.list, true); }},
        {"values", 2, readEnumValues, [](const Own &own) { return keyIf(!own.values.empty(), own.values); }},
        {"to", 2, readRefTargets, refTargetsKey},
        {"min", 2, [](Own &own, const KeyReader &read) { return read.real(own.min); },
         [](const Own &own) { return keyIf(own.min.has_value(), numberJson(own.min.value_or(0))); }},
        {"max", 2, [](Own &own, const KeyReader &read) { return read.real(own.max); },
         [](const Own &own) { return keyIf(own.max.has_value(), numberJson(own.max.value_or(0))); }},
        {"default", 2,
         [](Own &own, const KeyReader &read) {
             own.defaultValue = read.value;
             return QString();
         },
         [](const Own &own) { return own.defaultValue; }},
        {"required", 2, [](Own &own, const KeyReader &read) { return read.flag(own.required); },
         [](const Own &own) { return keyIf(own.required, true); }},
    };
    return keys;
}

QString readTypedFields(ObjectType &type, const KeyReader &read, std::string &failedField)
{
    if (!read.value.is_object())
        return Tr::tr("\"%1\" must hold named values, in braces").arg(read.name);
    for (const auto &[name, value] : read.value.items()) {
        TypedField &field = type.fields.emplace_back(TypedField{.name = name});
        const QString written = QString::fromStdString(name);
        if (const QString cause = readNested(fieldKeys(), field, {written, value}); !cause.isEmpty()) {
            failedField = name;
            return Tr::tr("field \"%1\": %2").arg(written, cause);
        }
    }
    return {};
}

QString readObjectSize(ObjectType &type, const KeyReader &read)
{
    const QPointF size = pointOfJson(read.value).value_or(QPointF(-1, -1));
    if (std::min(size.x(), size.y()) < 0 || std::max(size.x(), size.y()) > limits::imageSide)
        return Tr::tr("\"size\" must be [width, height] in cells, up to the limit of %1").arg(limits::imageSide);
    type.size = QSizeF(size.x(), size.y());
    return {};
}

const KeyTable<ObjectType> &typeKeys()
{
    using Own = ObjectType;
    static const KeyTable<Own> keys{
        {"color", 2, [](Own &own, const KeyReader &read) { return read.color(own.color); },
         [](const Own &own) { return textKey(own.color ? colorText(*own.color) : QString()); }},
        {"size", 2, readObjectSize,
         [](const Own &own) {
             const QSizeF size = own.size.value_or(QSizeF());
             return keyIf(own.size.has_value(), pointJson({size.width(), size.height()}));
         }},
        {"scene", 2, [](Own &own, const KeyReader &read) { return read.text(own.scene); },
         [](const Own &own) { return textKey(own.scene); }},
    };
    return keys;
}

QString readObjectType(ObjectType &type, const Json &value, JsonPath &failed)
{
    std::string failedField;
    const auto readMember = [&](const KeyReader &member) -> std::optional<QString> {
        if (member.name == "fields")
            return readTypedFields(type, member, failedField);
        std::optional<QString> cause = readKey(typeKeys(), type, member);
        cause = cause ? cause : readKey(artKeys(), type, member);
        return cause ? cause : readKey(roleKeys(), type.role, member);
    };
    QString cause = readMembers({type.name, value}, type.unknownFields, readMember, &failed);
    failed.push_back(failedField);
    return cause;
}

Json objectTypeJson(const ObjectType &type)
{
    Json keys = Json::object();
    writeKeys(artKeys(), type, keys);
    writeKeys(typeKeys(), type, keys);
    writeKeys(roleKeys(), type.role, keys);
    Json fields = Json::object();
    for (const TypedField &field : type.fields)
        appendMember(fields, field.name, nestedJson(fieldKeys(), field));
    if (!fields.empty())
        appendMember(keys, "fields", std::move(fields));
    appendMembers(keys, type.unknownFields);
    return keys;
}

} // namespace

QString readObjectTypes(std::vector<ObjectType> &types, const KeyReader &read, JsonPath *failed)
{
    if (!read.value.is_object())
        return Tr::tr("\"%1\" must hold named values, in braces").arg(read.name);
    for (const auto &[name, value] : read.value.items()) {
        ObjectType &type = types.emplace_back();
        type.name = QString::fromStdString(name);
        JsonPath path{name};
        if (const QString cause = readObjectType(type, value, path); !cause.isEmpty()) {
            if (failed)
                failed->insert(failed->end(), path.begin(), path.end());
            return Tr::tr("type \"%1\": %2").arg(type.name, cause);
        }
    }
    return {};
}

Json objectTypesJson(const std::vector<ObjectType> &types)
{
    Json all = Json::object();
    for (const ObjectType &type : types)
        appendMember(all, type.name.toStdString(), objectTypeJson(type));
    return all;
}

} // namespace tw
