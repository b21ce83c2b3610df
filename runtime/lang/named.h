#pragma once

#include "runtime/base/near_names.h"
#include "runtime/locale/language.h"

#include <functional>
#include <memory>
#include <unordered_map>

namespace befall {

struct Named {
    std::string id;
    std::vector<std::string> was;
    std::string pointer;
    Label label;
    Json data;
    std::string image;

    /// In the source language; empty if it has none.
    [[nodiscard]] std::string sourceLabel() const { return label.byLanguage.empty() ? "" : label.byLanguage[0]; }
    /// As an argument of a notice.
    [[nodiscard]] Notice mention() const { return quote(id).labelled(sourceLabel()); }
    /// Order and chance go by this, so that a rename never changes play.
    [[nodiscard]] const std::string& oldestId() const { return was.empty() ? id : was.front(); }
};

enum class IdRule : std::uint8_t {
    Plain,
    Dotted,
    AfterDot, ///< only ever written after a dot, so a reserved word is fine
};

/// Reads `id`, `was`, `note` and `data`. False if there is no usable id.
bool readNamed(Fields& fields, Named& named, IdRule rule = IdRule::Plain);
void readLabel(Fields& fields, Named& named, const std::vector<Language>& languages);

/// Current and former ids in one namespace.
class IdIndex {
public:
    /// Reports a clash, and then adds nothing.
    bool add(const Named& named, Index position, Report& report);
    [[nodiscard]] std::optional<Index> find(const std::string& id, bool evenIfRenamed = false) const;
    /// See NearNames. Any thread may ask; `ids` is called only by the first.
    [[nodiscard]] std::vector<std::string> nearest(std::string_view id,
                                                   const std::function<std::vector<std::string>()>& ids) const;

private:
    struct Entry {
        Index position;
        bool former;
    };
    std::unordered_map<std::string, Entry> entries_;
    mutable std::shared_ptr<const NearNames> near_;
};

/// Named things in their declared order.
template <class Item> class Table {
public:
    Item* add(Item item, Report& report) {
        if (!ids_.add(item, size(), report)) return nullptr;
        return &items_.emplace_back(std::move(item));
    }
    /// Holds a position that no name reaches.
    void addUnnamed(Item item) { items_.push_back(std::move(item)); }

    [[nodiscard]] std::optional<Index> find(const std::string& id) const { return ids_.find(id); }
    [[nodiscard]] std::optional<Index> findEvenIfRenamed(const std::string& id) const { return ids_.find(id, true); }
    [[nodiscard]] std::vector<std::string> ids() const {
        std::vector<std::string> all;
        for (const Item& item : items_)
            if (!item.id.empty()) all.push_back(item.id);
        return all;
    }
    /// The id that this one may be a misspelling of, or none.
    [[nodiscard]] std::vector<std::string> nearest(std::string_view id) const {
        return ids_.nearest(id, [this] { return ids(); });
    }
    [[nodiscard]] Notice suggest(std::string_view id) const { return didYouMean(id, nearest(id)); }

    [[nodiscard]] Index size() const { return sizeOf(items_); }
    [[nodiscard]] bool empty() const { return items_.empty(); }
    const Item& operator[](Index position) const { return items_[position]; }
    Item& operator[](Index position) { return items_[position]; }
    [[nodiscard]] auto begin() const { return items_.begin(); }
    [[nodiscard]] auto end() const { return items_.end(); }
    auto begin() { return items_.begin(); }
    auto end() { return items_.end(); }

private:
    std::vector<Item> items_;
    IdIndex ids_;
};

} // namespace befall
