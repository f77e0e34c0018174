# cmake -DNM=nm -DOBJECTS=a.o;b.o -P CheckImports.cmake
# Warns of each C library function in a game's objects that can differ from run to run, or from
# machine to machine, and names its replacement.

set(rules
    "s?rand(om)?(_r)?|[dlm]rand48|arc4random(_uniform)?=an RpRng in the state, and rp_random"
    "time|clock|clock_gettime|gettimeofday|timespec_get=tick->number or tick->seconds"
    "sinf?=rp_sin"
    "cosf?=rp_cos"
    "sincosf?|tanf?=rp_sin and rp_cos"
    "a(tan2?|sin|cos)f?=rp_atan2"
    "(exp(2|10|m1)?|(sin|cos|tan)h)f?=rp_exp"
    "log(2|10|1p)?f?=rp_log"
    "(pow|cbrt)f?=rp_pow"
    "hypotf?=rp_vec2_length"
    "fminf?=rp_min"
    "fmaxf?=rp_max"
    "l?l(round|rint)f?=rp_round"
    "qsort(_r)?=rp_sort"
    "(m|c|re)alloc=an RP_LIST or entities in the state"
    "fopen(64)?|getenv=the profile, the tuning or an asset")

# nm is slow to start, so it reads them all at once. Its lines are "OBJECT:    U NAME".
execute_process(COMMAND ${NM} -u -A ${OBJECTS} OUTPUT_VARIABLE imports ERROR_QUIET)
string(REGEX MATCHALL "[^/\n]+\n" imports "${imports}")
foreach(rule IN LISTS rules)
  string(REPLACE "=" ";" rule "${rule}")
  list(GET rule 0 pattern)
  list(GET rule 1 replacement)
  set(unsteady ${imports})
  list(FILTER unsteady INCLUDE REGEX " _?(${pattern})\n$")
  foreach(line IN LISTS unsteady)
    string(REGEX REPLACE "\\.o:.* _?([^ ]+)\n$" ": warning: \\1" warning "${line}")
    message("${warning} can break replays and netplay; use ${replacement}")
  endforeach()
endforeach()
