#include "ui/shell/export/export_choice.h"

#include "ui/common/settings.h"

namespace tw {

Result<ExportRequest> ExportChoice::request() const
{
    ExportRequest made{.target = target};
    for (const ExportOption *row : format->optionRows()) {
        const auto value = keys.find(row->key.toStdString());
        if (value == keys.end())
            continue;
        if (const QString refusal = row->set(made.options, *value); !refusal.isEmpty())
            return fail({}, row->label + ": " + refusal);
    }
    return made;
}

ExportChoice rememberedExport(const QString &path, const ExportFormats &formats)
{
    const QString target = fileSetting(path, "exportTarget").toString();
    // The first release remembered only the target, whose extension gave the format.
    const ExportFormat *format = chooseFormat(formats, fileSetting(path, "exportFormat").toString(), target);
    const Json keys = Json::parse(fileSetting(path, "exportKeys").toString().toStdString(), nullptr, false);
    return {format != nullptr ? format : chooseFormat(formats, {}, target), target,
            keys.is_object() ? keys : Json::object()};
}

void rememberExport(const QString &path, const ExportChoice &choice)
{
    setFileSetting(path, "exportTarget", choice.target);
    setFileSetting(path, "exportFormat", choice.format->id);
    setFileSetting(path, "exportKeys", choice.keys.empty() ? QVariant() : displayText(choice.keys));
}

} // namespace tw
