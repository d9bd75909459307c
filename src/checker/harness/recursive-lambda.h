#pragma once

/* Lets a compiler from before C++23 take a lambda that is passed itself as "this auto". The checker
 * drops the "this", and puts "StoneflipRecursive () *" before the lambda. */

template <typename Lambda> struct StoneflipRecursion {
  Lambda lambda;

  template <typename... Arguments>
  decltype (auto)
  operator() (Arguments &&...arguments)
  {
    return lambda (*this, static_cast<Arguments &&> (arguments)...);
  }
};

struct StoneflipRecursive {
  template <typename Lambda>
  StoneflipRecursion<Lambda>
  operator* (Lambda lambda)
  {
    return { lambda };
  }
};
