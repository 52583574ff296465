#include "ui/board/board_exports.h"

#include "core/base/files/paths.h"
#include "core/board/board_conversion.h"
#include "core/board/point_map_writer.h"
#include "core/formats/formats.h"

namespace tw {
namespace {

std::function<Result<ConvertedBoard>(Progress &)> conversionOf(const BoardDocument &document)
{
    const std::shared_ptr<const Matcher> matcher = document.legendInUse() ? document.legendInUse()->matcher() : nullptr;
    const bool settled = document.solver().isSettled() && (matcher || document.board().legend.isEmpty());
    return [board = document.board(), matcher,
            result = settled ? document.solver().result() : nullptr](Progress &progress) {
        const std::optional<Legend> legend = matcher ? std::optional(matcher->legend()) : std::nullopt;
        return result ? ConvertedBoard{board, legend, *result} : convertBoard(board, progress, legend);
    };
}

} // namespace

Exporter boardExporter(const BoardDocument &document, const ExportFormat &format, ExportRequest request)
{
    request.caches = artCachesOf(document.workspace());
    return [convert = conversionOf(document), &format, request](Progress &progress) {
        const Result<ConvertedBoard> converted = convert(progress);
        if (!converted)
            return Diagnostics{converted.error()};
        return exportBoard(*converted, format, request, progress).diagnostics;
    };
}

Exporter pointMapExporter(const BoardDocument &document, const QString &target)
{
    return [convert = conversionOf(document), target, background = document.solver().scan().background,
            inputs = document.dependencies() << document.board().files()](Progress &progress) {
        const Status written =
            checkNotAnInput(target, inputs)
                .and_then([&] { return convert(progress); })
                .and_then([&](const ConvertedBoard &converted) {
                    return encodePointMap(converted.board, converted.result, background, target, progress);
                })
                .and_then([&](const QByteArray &bytes) { return writeFile(target, bytes); });
        return written ? Diagnostics() : Diagnostics{written.error()};
    };
}

} // namespace tw
