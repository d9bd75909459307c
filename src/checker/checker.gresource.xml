<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/stoneflip/Stoneflip/harness">
    <file>Harness.cs</file>
    <file>Harness.java</file>
    <file>build-native.sh</file>
    <file>call.c</file>
    <file>call.cpp</file>
    <file>harness.js</file>
    <file>harness.py</file>
    <file>prelude.h</file>
    <file>recursive-lambda.h</file>
    <file>serve-method.c</file>
    <file>serve-method.h</file>
    <file>serve-program.c</file>
  </gresource>
</gresources>
