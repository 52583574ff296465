#include "core/art/sheet_guess.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace tw {
namespace {

constexpr int smallestGuessedPiece = 6;
constexpr int widestGuessedGutter = 8;

/// The columns of a picture, or its rows.
class SheetLines {
public:
    SheetLines(const QImage &picture, Qt::Orientation across)
    {
        const bool columns = across == Qt::Horizontal;
        const int length = columns ? picture.width() : picture.height();
        m_edges.resize(length);
        m_plain.resize(length, true);
        const auto at = [&](int x, int y) { return reinterpret_cast<const QRgb *>(picture.constScanLine(y))[x]; };
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const int line = columns ? x : y;
                const QRgb color = at(x, y);
                m_plain[line] = m_plain[line] && color == (columns ? at(x, 0) : at(0, y));
                const QRgb before = line == 0 ? color : columns ? at(x - 1, y) : at(x, y - 1);
                m_edges[line] += std::abs(qRed(color) - qRed(before)) + std::abs(qGreen(color) - qGreen(before)) +
                                 std::abs(qBlue(color) - qBlue(before)) + std::abs(qAlpha(color) - qAlpha(before));
            }
        }
        m_meanEdge = std::accumulate(m_edges.begin(), m_edges.end(), 0.0) / length;
    }

    struct Cut {
        int piece = 0;
        int count = 0;
        double evidence = 0; ///< From 0 to 1: how clearly pieces end where it says.
    };

    [[nodiscard]] std::vector<Cut> cuts(int margin, int spacing) const
    {
        const auto length = static_cast<int>(m_edges.size());
        std::vector<Cut> found;
        for (int count = 1; count * smallestGuessedPiece <= length; ++count) {
            const int room = length - 2 * margin + spacing;
            const int piece = room / count - spacing;
            if (room % count != 0 || piece < smallestGuessedPiece || !isGutter(0, margin) ||
                !isGutter(length - margin, length))
                continue;
            double sum = 0;
            bool fits = true;
            for (int index = 1; index < count && fits; ++index) {
                const int start = margin + index * (piece + spacing);
                fits = isGutter(start - spacing, start);
                sum += evidenceAt(start - spacing, start);
            }
            if (fits)
                found.push_back({piece, count, count > 1 ? sum / (count - 1) : 0.6});
        }
        return found;
    }

private:
    /// Its lines are all plain, or all repeat the edge of a piece.
    [[nodiscard]] bool isGutter(int from, int to) const
    {
        const auto length = static_cast<int>(m_edges.size());
        bool plain = true;
        bool repeats = true;
        for (int line = from; line < to; ++line) {
            plain = plain && m_plain[line];
            repeats = repeats && ((line > 0 && m_edges[line] == 0) || (line + 1 < length && m_edges[line + 1] == 0));
        }
        return plain || repeats;
    }

    [[nodiscard]] double evidenceAt(int end, int start) const
    {
        if (m_plain[start - 1] || m_plain[start])
            return 1;
        const double edge = *std::max_element(m_edges.begin() + end, m_edges.begin() + start + 1);
        return std::min(1.0, edge / (2 * m_meanEdge + 1));
    }

    std::vector<double> m_edges; ///< How much each differs from the one before.
    std::vector<bool> m_plain;
    double m_meanEdge = 0;
};

double likelihoodOfSize(QSize piece, std::optional<QSize> cell)
{
    const auto usual = [](int side) { return side % 8 == 0 && side <= 256 ? 1.15 : 1.0; };
    const bool isSquare = piece.width() == piece.height();
    const bool isDiamond = piece.width() == 2 * piece.height();
    return usual(piece.width()) * usual(piece.height()) * (isSquare ? 1.4 : 1) * (isDiamond ? 1.1 : 1) *
           (piece == cell ? 1.6 : 1);
}

} // namespace

SheetGuess guessSheet(const QImage &picture, std::optional<QSize> cell)
{
    // Premultiplied, so that all that is transparent is one colour.
    const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const SheetLines columns(pixels, Qt::Horizontal);
    const SheetLines rows(pixels, Qt::Vertical);
    SheetGuess guess{{picture.rect(), picture.size()}};
    double best = 0;
    for (int margin = 0; margin <= widestGuessedGutter; ++margin) {
        for (int spacing = 0; spacing <= widestGuessedGutter; ++spacing) {
            const std::vector<SheetLines::Cut> downs = rows.cuts(margin, spacing);
            for (const SheetLines::Cut &across : columns.cuts(margin, spacing)) {
                for (const SheetLines::Cut &down : downs) {
                    const QSize piece(across.piece, down.piece);
                    const int count = across.count * down.count;
                    const double evidence = (across.evidence + down.evidence) / 2;
                    // Every other line of the right cut is a good cut too, so more pieces count for a little.
                    const double score =
                        (0.15 + evidence) * likelihoodOfSize(piece, cell) * (1 + 0.04 * std::log2(count));
                    if (count == 1 || score <= best)
                        continue;
                    best = score;
                    guess = {{picture.rect(), piece, margin, spacing},
                             picture.size() != cell &&
                                 ((count >= 6 && evidence > 0.7) || (count >= 16 && piece == cell))};
                }
            }
        }
    }
    const bool isPlain = std::all_of(reinterpret_cast<const QRgb *>(pixels.constBits()),
                                     reinterpret_cast<const QRgb *>(pixels.constBits() + pixels.sizeInBytes()),
                                     [first = pixels.pixel(0, 0)](QRgb color) { return color == first; });
    guess.looksLikeSheet = guess.looksLikeSheet && !isPlain;
    return guess;
}

} // namespace tw
