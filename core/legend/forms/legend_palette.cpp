#include "core/legend/forms/legend_palette.h"

#include "core/base/files/paths.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <array>

namespace tw {
namespace {

class PaletteReader {
public:
    PaletteReader(const QString &text, const QString &file) : m_lines(withLfLineEnds(text).split('\n'))
    {
        m_legend.path = file;
    }

    Result<Legend> read(Diagnostics &warnings)
    {
        const QString &file = m_legend.path;
        TW_TRY(hasEnding(file, u".hex") ? readHex() : hasEnding(file, u".pal") ? readJasc(warnings) : readGimp());
        if (m_count == 0)
            return fail(file, Tr::tr("this palette has no colours"));
        if (const int repeats = m_count - static_cast<int>(m_seen.size()); repeats > 0)
            warnings.push_back(
                note(file, m_firstRepeat,
                     Tr::tr("%n colour(s) repeat an earlier one, whose value counts", nullptr, repeats)));
        return std::move(m_legend);
    }

private:
    /// Passes over blank lines and comments. Empty at the end.
    QString nextLine(const QStringList &commentMarks)
    {
        while (m_line < m_lines.size()) {
            QString line = m_lines[m_line++].trimmed();
            if (!line.isEmpty() &&
                std::ranges::none_of(commentMarks, [&](const QString &mark) { return line.startsWith(mark); }))
                return line;
        }
        return {};
    }

    void add(QRgb color, const QString &name)
    {
        const ColorKey key = ColorKey::ofColor(color);
        // GIMP and Aseprite write "Untitled" for a colour without a name.
        if (!m_seen.contains(key))
            m_legend.entries.push_back(
                {.key = key, .name = name == "Untitled" ? QString() : name, .value = Json(m_count)});
        else if (m_firstRepeat == 0)
            m_firstRepeat = m_line;
        m_seen.insert(key);
        ++m_count;
    }

    Status addNumbers(const QString &line, bool withAlpha)
    {
        static const QRegularExpression opaque(R"(^(\d+)\s+(\d+)\s+(\d+)()(?:\s+(.*))?$)");
        static const QRegularExpression clear(R"(^(\d+)\s+(\d+)\s+(\d+)(?:\s+(\d+))?(?:\s+(.*))?$)");
        const QRegularExpressionMatch match = (withAlpha ? clear : opaque).match(line);
        std::array<int, 4> channels{};
        bool fits = match.hasMatch();
        for (int index = 0; fits && index < 4; ++index) {
            const QStringView digits = match.capturedView(index + 1);
            channels[index] = digits.isEmpty() ? 255 : digits.toInt(&fits);
            fits = fits && channels[index] <= 255;
        }
        if (!fits)
            return fail(m_legend.path, m_line, Tr::tr("\"%1\" is not a colour").arg(line.left(60)),
                        Tr::tr("write red, green and blue as numbers from 0 to 255"));
        add(qRgba(channels[0], channels[1], channels[2], channels[3]), match.captured(5));
        return {};
    }

    Status expectHeading(const QString &heading)
    {
        if (nextLine({"#"}).simplified().compare(heading, Qt::CaseInsensitive) == 0)
            return {};
        return fail(m_legend.path, m_line, Tr::tr("this is not a palette: it does not start with \"%1\"").arg(heading));
    }

    Status readGimp()
    {
        TW_TRY(expectHeading("GIMP Palette"));
        static const QRegularExpression setting(R"(^([a-z ]+?)\s*:\s*(.*)$)",
                                                QRegularExpression::CaseInsensitiveOption);
        bool withAlpha = false;
        for (QString line = nextLine({"#"}); !line.isEmpty(); line = nextLine({"#"})) {
            if (const QRegularExpressionMatch match = setting.match(line); !match.hasMatch())
                TW_TRY(addNumbers(line, withAlpha));
            else if (match.captured(1).toLower() == "channels")
                withAlpha = match.captured(2).toLower() == "rgba";
        }
        return {};
    }

    Status readJasc(Diagnostics &warnings)
    {
        TW_TRY(expectHeading("JASC-PAL"));
        nextLine({"#"}); // The version, always 0100.
        bool isNumber = false;
        const int stated = nextLine({"#"}).toInt(&isNumber);
        const int statedOn = m_line;
        if (!isNumber)
            return fail(m_legend.path, m_line, Tr::tr("the third line of a JASC palette is its number of colours"));
        for (QString line = nextLine({"#"}); !line.isEmpty(); line = nextLine({"#"}))
            TW_TRY(addNumbers(line, true));
        if (stated != m_count)
            warnings.push_back(
                warning(m_legend.path, statedOn,
                        Tr::tr("the palette announces %n colour(s) but has %1", nullptr, stated).arg(m_count)));
        return {};
    }

    Status readHex()
    {
        const QStringList comments{";", "//", "# "};
        for (QString line = nextLine(comments); !line.isEmpty(); line = nextLine(comments)) {
            const QString words = line.simplified();
            const std::optional<QRgb> color = colorOfHexText(words.section(' ', 0, 0));
            if (!color)
                return fail(m_legend.path, m_line, Tr::tr("\"%1\" is not a colour").arg(line.left(60)),
                            Tr::tr("write one rrggbb on each line"));
            add(*color, words.section(' ', 1));
        }
        return {};
    }

    QStringList m_lines;
    int m_line = 0; ///< The number of the one last read.
    Legend m_legend;
    QSet<ColorKey> m_seen;
    int m_count = 0;
    int m_firstRepeat = 0;
};

} // namespace

Result<Legend> parseLegendPalette(const QString &text, const QString &file, Diagnostics &warnings)
{
    return PaletteReader(text, file).read(warnings);
}

QByteArray gimpPaletteText(const Legend &legend, const QString &target, Diagnostics &warnings)
{
    QString text = "GIMP Palette\nName: " + documentStem(target).simplified() + "\nColumns: 0\n#\n";
    QStringList skipped;
    for (const LegendEntry &entry : legend.entries) {
        const QRgb color = entry.key.color();
        if (entry.key.isExactColor() && isOpaque(color))
            text += QString::asprintf("%3d %3d %3d\t", qRed(color), qGreen(color), qBlue(color)) +
                    entry.label().simplified() + '\n';
        else
            skipped << entry.key.toString();
    }
    if (!skipped.isEmpty())
        warnings.push_back(warning(
            target, Tr::tr("a palette holds only opaque colours, so these are left out: %1").arg(skipped.join(", "))));
    return text.toUtf8();
}

std::optional<QRgb> colorOfHexText(QStringView text)
{
    QString digits = text.trimmed().toString();
    if (digits.startsWith("0x", Qt::CaseInsensitive))
        digits.remove(0, 2);
    else if (digits.size() == 4 && digits.startsWith('#'))
        digits = QString(2, digits[1]) + QString(2, digits[2]) + QString(2, digits[3]);
    const std::optional<ColorKey> key = ColorKey::parse(digits);
    if (!key || key->isIndex() || key->isPattern())
        return {};
    return key->color();
}

} // namespace tw
