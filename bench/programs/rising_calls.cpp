// rising_calls CALL: the longest rising subsequence of a lineup input's numbers, spread over 64
// bits. Standard error gets the CPU seconds of the call alone.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

#include <monun/order.h>

using Keys = std::vector<uint64_t>;

static uint64_t read_number() {
    uint64_t number = 0;
    for (int digit; (digit = getchar_unlocked()) >= '0';) {
        number = number * 10 + static_cast<uint64_t>(digit - '0');
    }
    return number;
}

// As careful programs do, it searches only for a key that does not extend the subsequence.
static size_t by_lower_bound(const Keys &keys) {
    Keys tails;
    for (uint64_t key : keys) {
        if (tails.empty() || tails.back() < key) {
            tails.push_back(key);
        } else {
            *std::lower_bound(tails.begin(), tails.end(), key) = key;
        }
    }
    return tails.size();
}

int main(int count, char **arguments) {
    const std::string call = count == 2 ? arguments[1] : "";
    if (call != "library" && call != "lower_bound") {
        fputs("Usage: rising_calls library|lower_bound\n", stderr);
        return 2;
    }
    Keys keys(read_number());
    for (uint64_t &key : keys) {
        key = read_number() * (UINT64_MAX / keys.size());
    }
    size_t length = 0;
    const std::clock_t start = std::clock();
    if (call == "lower_bound") {
        length = by_lower_bound(keys);
    } else if (monun_longest_rising_u64(nullptr, keys.data(), keys.size(), &length, nullptr) !=
               MONUN_OK) {
        return 1;
    }
    fprintf(stderr, "%g\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    printf("%zu\n", length);
}
