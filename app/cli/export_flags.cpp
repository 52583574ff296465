#include "app/cli/export_flags.h"

#include "core/base/tr.h"

#include "app/cli/application.h"
#include <cmath>

namespace tw::cli {
namespace {

/// Read here, since CLI11 would take "010" for octal. Text that is no number stays text, which the row refuses.
Json flagValue(const ExportOption &row, const std::string &given)
{
    bool isNumber = false;
    const double number = QString::fromStdString(given).toDouble(&isNumber);
    const bool takesNumber = row.kind == ExportOption::Kind::Whole || row.kind == ExportOption::Kind::Number;
    return takesNumber && isNumber && std::isfinite(number) ? Json(number) : Json(given);
}

QString placeholderOf(const ExportOption &row)
{
    if (!row.placeholder.isEmpty())
        return row.placeholder;
    if (row.kind == ExportOption::Kind::Choice)
        return row.choices.join('|');
    return row.kind == ExportOption::Kind::Number ? "FACTOR" : "N";
}

} // namespace

void ExportFlags::set(const ExportOption &row, const Json &value)
{
    m_given << row.key;
    if (const QString refusal = row.set(order.options, value); !refusal.isEmpty())
        throw CLI::ValidationError(row.flag().toStdString(), refusal.toStdString());
}

void ExportFlags::addOptionsTo(Command &command, ExportSubject subject)
{
    for (const ExportOption *row : optionsOf(subject)) {
        const std::string name = (row->key == "config" ? "-c," : "") + row->flag().toStdString();
        const std::string help = row->help.toStdString();
        const auto count = [this, row](std::int64_t times) { set(*row, times > 0); };
        const auto text = [this, row](const std::string &given) { set(*row, flagValue(*row, given)); };
        if (row->kind == ExportOption::Kind::Flag)
            command.parser().add_flag_function(name, count, help);
        else if (row->kind == ExportOption::Kind::Switch)
            command.parser().add_flag_function(name + ",!--no-" + name.substr(2), count, help)->take_last();
        else
            command.parser()
                .add_option_function<std::string>(name, text, help)
                ->type_name(placeholderOf(*row).toStdString());
    }
    command.batchOptions(batch);
}

void ExportFlags::addFormatTo(Command &command, ExportSubject subject)
{
    command.text(
        "--format", format, "FORMAT",
        Tr::tr("%1 (default: by the target's extension, else json)").arg(formatIds(formatsOf(subject)).join(", ")));
}

QString ExportFlags::complete(ExportSubject subject)
{
    order.format = chooseFormat(formatsOf(subject), format, order.target);
    if (!order.format)
        return unknownFormatMessage(formatsOf(subject), format);
    if (!order.format->sideFiles.isEmpty() && order.target.isEmpty())
        return Tr::tr("the %1 format needs a target, since its images go beside it").arg(order.format->id);
    if (order.format->drawsText(order.options))
        Application::loadFonts();
    order.strict = batch.strict;
    order.jobs = batch.jobs;
    for (const ExportOption &row : writingOptions()) {
        // Scripts for the first release pass --pretty with any format.
        if (m_given.contains(row.key) && !order.format->options.contains(row.key) && row.key != "pretty")
            report(Diagnostics{note("tilewright-cli",
                                    Tr::tr("%1 changes nothing in the %2 format").arg(row.flag(), order.format->id))});
    }
    return {};
}

ExportOrder ExportFlags::freshOrder() const
{
    ExportOrder fresh = order;
    fresh.caches = {};
    return fresh;
}

} // namespace tw::cli
