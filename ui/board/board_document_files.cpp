#include "ui/board/board_document.h"

#include "core/base/paths.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/board/board_file.h"
#include "core/board/point_map_writer.h"
#include "core/formats/formats.h"

namespace tw {

Result<Board> decodeBoard(const QByteArray &bytes, const QString &path, Diagnostics &warnings)
{
    return decodeLegacyText(bytes, path).and_then([&](const TextFile &file) {
        append(warnings, file.notes);
        return parseBoard(file.text, path, warnings);
    });
}

Encoder BoardDocument::snapshot(const QString &path) const
{
    Board board = m_state.board;
    board.legend = m_shown.legend;
    return [board, path]() -> Result<QByteArray> { return boardFileText(board, path); };
}

Status BoardDocument::reload(const QByteArray &bytes)
{
    Diagnostics warnings;
    const Result<Board> board = decodeBoard(bytes, path(), warnings);
    TW_TRY(board);
    m_warnings = warnings;
    push(Tr::tr("Reload %1").arg(title()), stateOf(*board));
    return {};
}

void BoardDocument::becameClean(const QString &previousPath)
{
    if (previousPath != path())
        show(m_shown);
}

std::vector<FileType> BoardDocument::saveTypes() const
{
    return {{Tr::tr("Board"), "board.json"}};
}

QString BoardDocument::suggestedPath() const
{
    const QStringList images = m_shown.images();
    return images.isEmpty() ? Document::suggestedPath() : boardFileBeside(images.first());
}

std::optional<SaveAlternative> BoardDocument::alternativeTo(const QString &path,
                                                            const std::optional<Diagnostic> & /*failure*/) const
{
    if (isBoardFile(path))
        return {};
    return SaveAlternative{Tr::tr("A board file's name must end in .board.json."), boardFileBeside(path)};
}

std::vector<std::shared_ptr<Document>> BoardDocument::companions() const
{
    if (const std::shared_ptr<LegendDocument> legend = legendInUse())
        return {legend};
    return {};
}

QStringList BoardDocument::dependencies() const
{
    QStringList paths = m_shown.images() << m_art.dependencies();
    if (!m_state.board.legend.isEmpty())
        paths << m_state.board.legend;
    return paths;
}

void BoardDocument::dependenciesChanged(const QStringList &paths)
{
    const auto isChanged = [&paths](const QString &path) {
        return paths.contains(path) || paths.contains(canonicalPath(path));
    };
    if (std::ranges::any_of(m_shown.images(), isChanged)) {
        m_solver.rescan();
        emit imagesChanged();
    }
    if (std::ranges::any_of(m_art.dependencies(), isChanged))
        m_art.reload();
    // A legend that could not be read may have been mended.
    if (!m_state.board.legend.isEmpty() && isChanged(m_state.board.legend))
        setState(stateOf(m_state.board));
}

std::function<Result<ConvertedBoard>(Progress &)> BoardDocument::conversion() const
{
    const std::shared_ptr<const Matcher> matcher = legendInUse() ? legendInUse()->matcher() : nullptr;
    const bool settled = m_solver.isSettled() && (matcher || m_shown.legend.isEmpty());
    return [board = m_shown, matcher, result = settled ? m_solver.result() : nullptr](Progress &progress) {
        const std::optional<Legend> legend = matcher ? std::optional(matcher->legend()) : std::nullopt;
        return result ? ConvertedBoard{board, legend, *result} : convertBoard(board, progress, legend);
    };
}

std::vector<FileType> BoardDocument::exportTypes() const
{
    std::vector<FileType> types;
    for (const ExportFormat *format : boardFormats())
        types.push_back({format->name(), format->extension});
    return types;
}

Exporter BoardDocument::exporter(const QString &target) const
{
    return [convert = conversion(),
            request = ExportRequest{.target = target, .caches = artCachesOf(workspace())}](Progress &progress) {
        const Result<ConvertedBoard> converted = convert(progress);
        if (!converted)
            return Diagnostics{converted.error()};
        return exportBoard(*converted, *chooseFormat(boardFormats(), {}, request.target), request, progress)
            .diagnostics;
    };
}

Exporter BoardDocument::pointMapExporter(const QString &target) const
{
    return [convert = conversion(), target, background = m_solver.scan().background,
            inputs = dependencies() << m_shown.files()](Progress &progress) {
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
