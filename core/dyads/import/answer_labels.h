#pragma once

#include "core/base/intervals.h"
#include "core/dyads/import/study_cells.h"

namespace tiescope {

/// Returns `text` case-folded, with one space between words and no punctuation.
QString normalizeAnswerLabel(const QString& text);

/// Whether `text` says that there is no answer, as "Prefer not to say" and REDCap's code NASK do.
bool isNoAnswerLabel(const QString& text);

/// Whether the normalized `label` is a point of a known rating scale, such as "strongly agree".
bool isKnownAnswerLabel(const QString& label);

/// Parses a number with a label, such as "5 - Agree" or "Agree (5)". The result is NaN if the label means no answer.
std::optional<double> parseLabelledNumber(const QString& text);

/// The result of convertAnswerLabels().
struct LabelledScale {
    Interval range;
    QString description; ///< Each label with its number.
};

/// Gives the labels in the outcome's `columns` of `cells` their numbers, on one scale for all columns:
/// `declaredLabels`, or else the known scale that fits. Returns nullopt if there are no labels. Throws Error unless one
/// numbering fits.
std::optional<LabelledScale> convertAnswerLabels(StudyCells& cells, std::span<const std::size_t> columns,
                                                 const QStringList& declaredLabels, std::optional<Interval> scale,
                                                 const QString& path);

} // namespace tiescope
