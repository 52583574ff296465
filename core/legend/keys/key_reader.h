#pragma once

#include "core/base/json/json.h"
#include "core/legend/color_key.h"

#include <QRect>
#include <QStringList>

#include <limits>

namespace tw {

/// Reads one named value into a field of any type. Each function returns the cause of a refusal, or an empty string.
struct KeyReader {
    QString name;
    const Json &value;
    int version = 2; ///< Of the legend.

    template <typename Field>
    QString number(Field &field, int low, int high = std::numeric_limits<int>::max()) const
    {
        int read = 0;
        QString cause = wholeNumberInto(read, low, high);
        if (cause.isEmpty())
            field = read;
        return cause;
    }

    /// Words from `firstNew` on came with version 2.
    template <typename Enumeration>
    QString word(Enumeration &field, const QStringList &words, int firstNew = std::numeric_limits<int>::max()) const
    {
        int index = static_cast<int>(field);
        QString cause = wordInto(index, words, firstNew);
        field = static_cast<Enumeration>(index);
        return cause;
    }

    QString real(std::optional<double> &field) const;
    QString text(QString &field) const;
    QString flag(bool &field) const;
    /// A JSON object.
    QString table(Json &field) const;
    QString key(std::optional<ColorKey> &field) const;
    /// `rrggbb` or `rrggbbaa`.
    QString color(std::optional<QRgb> &field) const;
    /// `[width, height]` in pixels.
    QString size(std::optional<QSize> &field) const;
    /// `[x, y]` in pixels.
    QString offset(QPoint &field) const;
    QString frame(std::optional<QRect> &field) const;

    /// Empty unless the value is an array of `count` whole numbers in that range.
    [[nodiscard]] std::vector<int> numbers(size_t count, int low, int high) const;

private:
    QString wholeNumberInto(int &field, int low, int high) const;
    QString wordInto(int &index, const QStringList &words, int firstNew) const;
};

QString badKeyCause(const QString &key);
QString badKeyRemedy();
/// Says how to turn on what the first version lacks.
QString version2Remedy();

} // namespace tw
